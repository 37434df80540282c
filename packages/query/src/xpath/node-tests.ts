import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import { prefixIn } from "@tagmill/tree/internal";
import { type DataModel, indexOf, ownerOf, XML_URI, XMLNS_URI, type XNode } from "./data-model.js";
import type { AxisName, NodeTest } from "./syntax.js";

export type NodeCheck = (node: XNode) => boolean;
type NameTest = Extract<NodeTest, { kind: "name" }>;
/** The namespace that a prefix is given, or undefined if it is to match the prefix that the document writes. */
export type Resolver = (test: NameTest) => string | undefined;

/** The prefixes that an HTML document can use without their being given. */
export const HTML_PREFIXES: Record<string, string> = {
  html: "http://www.w3.org/1999/xhtml",
  svg: "http://www.w3.org/2000/svg",
  math: "http://www.w3.org/1998/Math/MathML",
  xlink: "http://www.w3.org/1999/xlink",
  xml: XML_URI,
};

/** The HTML name that an element or attribute must have, so that a walk can pass over the others; 0 if there is none. */
export function requiredTag({ store }: DataModel, test: NodeTest): number {
  const isPlainName = test.kind === "name" && test.prefix === null && test.local !== "*" && !store.isXml;
  return isPlainName ? store.names.find(asciiLowerCase(test.local)) : 0;
}

function byNamespace(model: DataModel, test: NameTest, resolve: Resolver): NodeCheck {
  const uri = resolve(test);
  const { prefix, local } = test;
  const hasLocalName: NodeCheck = (node) => local === "*" || model.localNameOf(node) === local;
  if (uri === undefined) return (node) => hasLocalName(node) && prefixIn(model.nameOf(node)) === prefix;
  return (node) => hasLocalName(node) && model.uriOf(node) === uri;
}

function elementCheck(model: DataModel, test: NameTest, resolve: Resolver): NodeCheck {
  const { store } = model;
  if (test.prefix !== null) {
    const hasName = byNamespace(model, test, resolve);
    return (node) => node > 0 && store.isElement(node) && hasName(node);
  }
  if (test.local === "*") return (node) => node > 0 && store.isElement(node);
  // In XML a plain name matches whatever the default namespace is, so that //url/loc reads a sitemap.
  const name = store.isXml ? test.local : asciiLowerCase(test.local);
  // An element may be created, with a new name, without an edit to the tree; so the name is given its number now.
  const id = store.names.intern(name);
  if (!store.isXml) return (node) => node > 0 && store.tag(node) === id;
  return (node) => node > 0 && store.name(node) === id && store.isElement(node) && model.nameOf(node) === name;
}

function attributeCheck(model: DataModel, test: NodeTest, resolve: Resolver): NodeCheck {
  const { store } = model;
  const isDeclaration: NodeCheck = (node) => model.nameOf(node).startsWith("xmlns") && model.uriOf(node) === XMLNS_URI;
  if (test.kind !== "name") return (node) => test.kind === "node" && !isDeclaration(node);
  if (test.prefix !== null) {
    const hasName = byNamespace(model, test, resolve);
    return (node) => hasName(node) && !isDeclaration(node);
  }
  if (test.local === "*") return (node) => !isDeclaration(node);
  const [written, lowerCase] = [test.local, asciiLowerCase(test.local)].map((name) => store.names.find(name));
  return (node) => {
    const element = ownerOf(node);
    const id = store.isXml || store.tag(element) === 0 ? written : lowerCase;
    return store.attributeName(element, indexOf(node)) === id && !(test.local === "xmlns" && isDeclaration(node));
  };
}

/** XPath 1.0's section 2.3, with the HTML standard's changes for an HTML document. */
export function nodeCheck(model: DataModel, axis: AxisName, test: NodeTest, resolve: Resolver): NodeCheck {
  const { store } = model;
  if (axis === "attribute") return attributeCheck(model, test, resolve);
  switch (test.kind) {
    case "node":
      return () => true;
    case "text":
      return (node) => node > 0 && store.isText(node);
    case "comment":
      return (node) => node > 0 && store.type(node) === NodeType.Comment;
    case "processing-instruction":
      return (node) =>
        node > 0 &&
        store.type(node) === NodeType.ProcessingInstruction &&
        (test.target === null || store.localName(node) === test.target);
    case "name":
      if (axis !== "namespace") return elementCheck(model, test, resolve);
      return (node) => test.prefix === null && (test.local === "*" || model.nameOf(node) === test.local);
  }
}
