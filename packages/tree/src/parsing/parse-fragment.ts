import type { FragmentContext } from "@tagmill/normalizer/internal";
import { asciiLowerCase, knownName, Namespace } from "@tagmill/tokenizer/internal";
import { requireValidName } from "../nodes/names.js";
import type { DocumentFragment, ParentNode } from "../nodes/parent-node.js";
import { NONE } from "../store/node-store.js";
import { type TreeOptions, TreeParser } from "./tree-parser.js";

export interface FragmentOptions extends TreeOptions {
  /** The element whose content this is. By default `template`, in which any element may stand, `td` included. */
  context?: string;
  /** The namespace of `context`. */
  namespace?: "html" | "svg" | "math";
}

const NAMESPACES = new Map([
  ["html", Namespace.Html],
  ["svg", Namespace.Svg],
  ["math", Namespace.MathMl],
]);
const [FORM, ANNOTATION_XML, ENCODING] = ["form", "annotation-xml", "encoding"].map(knownName);

function contextOf({ context, namespace = "html" }: FragmentOptions): FragmentContext {
  const id = NAMESPACES.get(namespace);
  if (id === undefined) throw new TypeError(`namespace must be "html", "svg" or "math", not "${namespace}"`);
  const name = context ?? (namespace === "html" ? "template" : namespace);
  requireValidName("element", name);
  return { name: asciiLowerCase(name), namespace: id };
}

/** Parses a part of a page that arrives as chunks of text: `write` each, then `end`. */
export class FragmentParser extends TreeParser<DocumentFragment> {
  constructor(options: FragmentOptions = {}) {
    super(options, contextOf(options));
  }
}

/** Parses a part of a page, as `innerHTML` does. */
export function parseFragment(html: string, options: FragmentOptions = {}): DocumentFragment {
  return new FragmentParser(options).end(html ?? null);
}

/** Parses HTML as the content of a node of some tree. */
export function parseInside({ store, nodeId }: ParentNode, html: string): DocumentFragment {
  if (store.xml) return store.xml.parseInside(store, nodeId, html) as DocumentFragment;
  const isElement = store.isElement(nodeId);
  let form = nodeId;
  while (form !== NONE && store.tag(form) !== FORM) form = store.parent(form);
  const encoding = isElement && store.name(nodeId) === ANNOTATION_XML ? store.attribute(nodeId, ENCODING) : null;
  const context: FragmentContext = {
    name: isElement ? asciiLowerCase(store.localName(nodeId)) : "body",
    namespace: isElement ? store.namespace(nodeId) : Namespace.Html,
    isInForm: form !== NONE,
    holdsHtml: /^(?:text\/html|application\/xhtml\+xml)$/i.test(encoding ?? ""),
    isQuirks: store.mode === "quirks",
  };
  return new TreeParser<DocumentFragment>({ scripting: store.scripting, limits: store.limits }, context).end(html);
}
