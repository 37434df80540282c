import { createStore } from "@tagmill/tree/internal";
import { parseMarkup } from "./markup/parse.js";
import { childNodesOf } from "./nodes/child-list.js";
import { createRoot, insertNodes, removeNode } from "./nodes/edits.js";
import { type AnyNode, type Document, type Element, ElementType } from "./nodes/node-types.js";
import { homeOf, isNode } from "./nodes/nodes.js";
import { textOf } from "./nodes/text.js";
import { type CheerioOptions, type InternalOptions, mergeOptions } from "./options.js";
import type { BasicAcceptedElems, SelectorType } from "./selection/argument-types.js";
import { type Cheerio, SELECTION_METHODS } from "./selection/cheerio.js";
import type { ExtractedMap, ExtractMap } from "./selection/extract.js";
import { createSelection, listed, nodesOf, select } from "./selection/select.js";
import { queryOf } from "./selectors/query.js";
import { contains, merge } from "./statics.js";

/** Markup, a file's bytes in UTF-8, or nodes, which are moved out of their tree. */
export type Loadable = string | Uint8Array | AnyNode | AnyNode[];

/** `$`: selects in a loaded document, parses markup, or makes a selection of nodes. */
export interface CheerioAPI {
  <T extends AnyNode, S extends string>(
    wanted?: S | BasicAcceptedElems<T>,
    context?: BasicAcceptedElems<AnyNode> | null,
    root?: BasicAcceptedElems<Document>,
    options?: CheerioOptions,
  ): Cheerio<S extends SelectorType ? Element : T>;
  _root: Document;
  _options: InternalOptions;
  /** The prototype of this document's selections, for plug-ins. */
  fn: Cheerio<unknown>;
  load: typeof load;
  root(): Cheerio<Document>;
  /** The markup of the document, or of some nodes. */
  html(options?: CheerioOptions): string;
  html(nodes?: BasicAcceptedElems<AnyNode>, options?: CheerioOptions): string;
  xml(nodes?: BasicAcceptedElems<AnyNode>): string;
  text(nodes?: ArrayLike<AnyNode>): string;
  /** The nodes of a fragment, without its scripts unless `keepScripts` is set. */
  parseHTML(html: string, context?: unknown, keepScripts?: boolean): AnyNode[];
  parseHTML(html?: "" | null): null;
  extract<M extends ExtractMap>(fields: M): ExtractedMap<M>;
  contains: typeof contains;
  merge: typeof merge;
}

function documentOf(content: unknown, options: InternalOptions, isDocument: boolean): Document {
  if (typeof content === "string") return parseMarkup(content, options, isDocument);
  if (ArrayBuffer.isView(content)) {
    return parseMarkup(
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(content as Uint8Array),
      options,
      isDocument,
    );
  }
  if (typeof content !== "object" || content === null) throw new Error("cheerio.load() expects a string");
  const nodes = nodesOf(listed(content));
  if (nodes.length === 1 && nodes[0].type === ElementType.Root) return nodes[0];
  const root = createRoot(nodes.length > 0 ? homeOf(nodes[0]) : emptyStore());
  insertNodes(root, nodes, null);
  return root;
}

function emptyStore(): ReturnType<typeof createStore> {
  const store = createStore();
  store.compact();
  return store;
}

function isOptions(value: unknown): value is CheerioOptions {
  return typeof value === "object" && value !== null && !isNode(value) && !("length" in value) && !("type" in value);
}

export function loadWith(
  defaults: InternalOptions,
  content: unknown,
  given?: CheerioOptions | null,
  isDocument = true,
): CheerioAPI {
  const options = mergeOptions(defaults, given);
  const document = documentOf(content, options, isDocument);
  const prototype: Cheerio<unknown> = Object.create(SELECTION_METHODS);
  const rootWith = (node: Document, settings: InternalOptions): Cheerio<Document> =>
    createSelection(prototype, [node], null, settings);
  const root = rootWith(document, options);

  // Not an arrow, since `selection instanceof $` needs a prototype.
  function $(wanted?: unknown, context?: unknown, otherRoot?: unknown, otherOptions?: CheerioOptions): unknown {
    if (!otherRoot && !otherOptions) return select(root, wanted, context);
    const settings = mergeOptions(options, otherOptions);
    if (!otherRoot) return select(rootWith(document, settings), wanted, context);
    const scopes = typeof otherRoot === "string" ? [parseMarkup(otherRoot, settings, false)] : listed(otherRoot);
    return select(createSelection(prototype, scopes as Document[], null, settings), wanted, context);
  }
  // A selection is written under its own options.
  const write = (wanted: unknown, settings: InternalOptions): string =>
    String(select(rootWith(document, settings), wanted ?? document));

  return Object.assign($, {
    prototype,
    fn: prototype,
    _root: document,
    _options: options,
    load: (other: unknown, settings?: CheerioOptions | null, isWhole?: boolean) =>
      loadWith(defaults, other, settings, isWhole),
    root: () => select(root, document),
    html: (wanted?: unknown, settings?: CheerioOptions) =>
      isOptions(wanted) ? write(null, mergeOptions(options, wanted)) : write(wanted, mergeOptions(options, settings)),
    xml: (wanted?: unknown) => write(wanted, { ...options, xmlMode: true, _useHtmlParser2: true }),
    text: (nodes?: ArrayLike<unknown>) => textOf(nodes ?? [document]),
    parseHTML(html?: unknown, context?: unknown, keepScripts = context === true) {
      if (!html || typeof html !== "string") return null;
      const fragment = parseMarkup(html, options, false);
      if (!keepScripts) for (const script of queryOf("script", options).find([fragment])) removeNode(script);
      return childNodesOf(fragment);
    },
    extract: (fields: ExtractMap) => root.extract(fields),
    contains,
    merge,
  }) as unknown as CheerioAPI;
}

/** Parses a page. With `isDocument` false, it is a fragment and gets no `html`, `head` or `body`. */
export function load(content: Loadable, options?: CheerioOptions | null, isDocument?: boolean): CheerioAPI {
  return loadWith({}, content, options, isDocument);
}
