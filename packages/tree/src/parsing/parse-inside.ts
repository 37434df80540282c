import type { FragmentContext } from "@tagmill/normalizer/internal";
import { asciiLowerCase, knownName, Namespace } from "@tagmill/tokenizer/internal";
import { type Handle, NONE } from "../store/node-store.js";
import { TreeParser } from "./tree-parser.js";

const [FORM, ANNOTATION_XML, ENCODING] = ["form", "annotation-xml", "encoding"].map(knownName);

/** Parses HTML as the content of a node of some tree. */
export function parseInside<Fragment extends Handle>(node: Handle, html: string): Fragment {
  const { store, nodeId } = node;
  if (store.xml) return store.xml.parseInside(store, nodeId, html) as Fragment;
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
  return new TreeParser<Fragment>(
    store.createEmpty(),
    { scripting: store.scripting, limits: store.limits },
    context,
  ).end(html);
}
