import { detach, resolveLimits } from "@tagmill/tokenizer/internal";
import { Attr, type ChildNode, type Document, type Element, type Node } from "@tagmill/tree";
import { attributeAt, idOf, type NodeStore, plainAttribute, storeOf } from "@tagmill/tree/internal";
import { CompileCache, type CompileOptions } from "../compile-cache.js";
import { quoted, XPathError } from "../errors.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { XPathCompiler } from "./compile-xpath.js";
import { attributeNode, dataModel, indexOf, type NodeSet, ownerOf, XML_URI, type XNode } from "./data-model.js";
import { HTML_PREFIXES, type Resolver } from "./node-tests.js";
import { parseXPath } from "./parse-xpath.js";
import { mayGiveAttributes, type Scalar, type Syntax, typeOf, type XPathType } from "./syntax.js";

export interface XPathOptions {
  /** The namespace of each prefix. In XML, a prefix that is not here matches as the document writes it. */
  namespaces?: Readonly<Record<string, string>>;
  /** The value of each `$name`. Text that is passed so needs no quoting. */
  variables?: Readonly<Record<string, string | number | boolean>>;
}

export type XPathNode = ChildNode | Document | Attr;
export type XPathValue = string | number | boolean | XPathNode[];

/** An XPath expression that has been read and checked. It can be used on any number of pages. */
export class XPath {
  readonly source: string;
  readonly type: XPathType;
  readonly #syntax: Syntax;
  readonly #namespaces: Map<string, string>;

  constructor(source: string, maximumDepth: number, { namespaces = {}, variables = {} }: XPathOptions = {}) {
    if (typeof source !== "string") throw new TypeError(`an XPath expression must be a string, not ${typeof source}`);
    for (const [name, value] of Object.entries(variables)) {
      if (!["string", "number", "boolean"].includes(typeof value))
        throw new TypeError(`$${name} must be a string, number or boolean`);
    }
    this.source = detach(source);
    this.#syntax = parseXPath(this.source, maximumDepth, variables);
    this.#namespaces = new Map(Object.entries({ xml: XML_URI, ...namespaces }));
    this.type = typeOf(this.#syntax);
  }

  static mayGiveAttributes(expression: XPath): boolean {
    return expression.type === "nodes" && mayGiveAttributes(expression.#syntax);
  }

  static bind(facts: TreeFacts, expression: XPath): (context: XNode) => NodeSet | Scalar {
    const resolve: Resolver = ({ prefix, local, start }) => {
      const given = expression.#namespaces.get(prefix ?? "");
      if (given !== undefined || facts.store.isXml) return given;
      if (Object.hasOwn(HTML_PREFIXES, prefix ?? "")) return HTML_PREFIXES[prefix ?? ""];
      const advice = `for a name that HTML writes with a colon, use *[name()="${prefix}:${local}"]`;
      throw new XPathError(
        `the prefix ${quoted(prefix ?? "")} has no namespace in HTML; ${advice}`,
        expression.source,
        start,
      );
    };
    const evaluate = new XPathCompiler(facts.once(dataModel), resolve).value(expression.#syntax);
    return (context) => evaluate(context, 1, 1);
  }
}

const recent = /* @__PURE__ */ new CompileCache((source, maximumDepth) => new XPath(source, maximumDepth));

/** Checks an XPath expression before any page is read. Throws an `XPathError` that points at the fault. */
export function compileXPath(source: string, options: CompileOptions & XPathOptions = {}): XPath {
  const { queryDepth } = resolveLimits(options.limits);
  return options.namespaces || options.variables
    ? new XPath(source, queryDepth, options)
    : recent.get(source, queryDepth);
}

export function runXPath(store: NodeStore, expression: XPath, context: XNode): NodeSet | Scalar {
  return factsOf(store).keep(expression, XPath.bind)(context);
}

function objectOf(facts: TreeFacts, node: XNode): XPathNode {
  const { store } = facts;
  if (node > 0) return store.handle(node) as XPathNode;
  const binding = store.isXml ? facts.once(dataModel).bindingOf(node) : undefined;
  if (binding) return plainAttribute(null, binding[0] === "" ? "xmlns" : `xmlns:${binding[0]}`, binding[1]);
  return attributeAt(store.handle(ownerOf(node)) as Element, indexOf(node));
}

function objectsOf(facts: TreeFacts, nodes: NodeSet): XPathNode[] {
  return nodes.map((node) => objectOf(facts, node));
}

function contextOf(root: Node | Attr): [NodeStore, XNode] {
  if (!(root instanceof Attr)) return [storeOf(root), idOf(root)];
  const owner = root.ownerElement;
  if (owner === null) throw new TypeError("this attribute belongs to no element");
  return [storeOf(owner), attributeNode(idOf(owner), owner.getAttributeNames().indexOf(root.name))];
}

/** The value of an XPath 1.0 expression with `root` as its context: a string, number or boolean, or nodes in document order. */
export function xpath<Value extends XPathValue = XPathValue>(
  root: Node | Attr,
  expression: string | XPath,
  options?: XPathOptions,
): Value {
  const [store, context] = contextOf(root);
  if (expression instanceof XPath && (options?.namespaces || options?.variables))
    throw new TypeError("a compiled expression takes its namespaces and variables in compileXPath()");
  const { queryDepth } = store.limits;
  const compiled =
    expression instanceof XPath
      ? expression
      : options
        ? new XPath(expression, queryDepth, options)
        : recent.get(expression, queryDepth);
  const value = runXPath(store, compiled, context);
  if (typeof value !== "object") return (typeof value === "string" ? detach(value) : value) as Value;
  const facts = factsOf(store);
  // A large set that is remembered keeps its objects too, because attributes are slow to make.
  return (value.length > 8 ? facts.keep(value, objectsOf).slice() : objectsOf(facts, value)) as Value;
}
