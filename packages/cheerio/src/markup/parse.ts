import { knownName } from "@tagmill/tokenizer/internal";
import { DocumentParser, NodeType, parseFragment, type ParentNode as TreeParent } from "@tagmill/tree";
import { NO_OFFSET, NONE, type NodeId, type NodeStore, parseInside, storeOf } from "@tagmill/tree/internal";
import type { Document, Element } from "../nodes/node-types.js";
import { handleOf, nodeAt } from "../nodes/nodes.js";
import { setOrigin } from "../nodes/origin.js";
import type { InternalOptions } from "../options.js";
import { parseLoosely } from "./loose-parser.js";

const TEMPLATE = knownName("template");

/** In cheerio a template's content is a fragment that is its child, so selectors and `text` go inside. */
function attachContent(store: NodeStore, template: NodeId): void {
  const content = store.create(NodeType.DocumentFragment, 0, 0, NO_OFFSET, NO_OFFSET);
  store.moveChildren(store.content(template), content, NONE);
  store.insert(template, content, NONE);
}

/** cheerio follows the standard as it was before `<?target data?>` became a node of its own. */
function turnIntoComment(store: NodeStore, instruction: NodeId): void {
  const comment = store.create(NodeType.Comment, 0, 0, store.start(instruction), store.end(instruction));
  store.setData(
    comment,
    store.source.slice(store.start(instruction) + 1, store.end(instruction) - 1).replace(/\r\n?/g, "\n"),
  );
  store.insert(store.parent(instruction), comment, instruction);
  store.remove(instruction);
}

function parseStandard(html: string, options: InternalOptions, isDocument: boolean, context?: Element): NodeStore {
  if (context) return storeOf(parseInside(handleOf(context) as TreeParent, html));
  const treeOptions = { scripting: options.scriptingEnabled ?? true, limits: options.limits };
  // Unlike `parse`, this takes a byte order mark for text, as cheerio does.
  return storeOf(isDocument ? new DocumentParser(treeOptions).end(html) : parseFragment(html, treeOptions));
}

/** A document, or a fragment in which any element may stand, or with `context` the content of that element. */
export function parseMarkup(
  markup: string,
  options: InternalOptions,
  isDocument: boolean,
  context?: Element,
): Document {
  if (options._useHtmlParser2) return parseLoosely(markup, options);
  const store = parseStandard(markup, options, isDocument, context);
  for (let node = store.size - 1; node > store.root; node--) {
    if (store.tag(node) === TEMPLATE) attachContent(store, node);
    else if (store.type(node) === NodeType.ProcessingInstruction) turnIntoComment(store, node);
  }
  const hasLocations = options.sourceCodeLocationInfo;
  if (isDocument || hasLocations) {
    setOrigin(store, { hasLocations, hasStarts: hasLocations, hasEnds: hasLocations, mode: store.mode });
  }
  // Selectors follow the `quirksMode` option, and not the page's doctype.
  store.mode = "no-quirks";
  return nodeAt(store, store.root);
}
