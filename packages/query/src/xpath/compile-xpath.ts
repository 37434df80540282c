import { LimitError } from "@tagmill/tokenizer";
import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { textContents } from "../facts/inside-text.js";
import { elementById, tokenList } from "../facts/references.js";
import { nearest } from "../facts/relations.js";
import { type DataModel, type NodeSet, ownerOf, type XNode } from "./data-model.js";
import type { NodeCheck, Resolver } from "./node-tests.js";
import { type Evaluate, type Operands, Paths } from "./paths.js";
import { compare, SCALAR_FUNCTIONS, toNumber, toText } from "./scalars.js";
import { coreSignatures } from "./signatures.js";
import { type Arithmetic, type Comparison, isContextFree, type Scalar, type Syntax, typeOf } from "./syntax.js";

type Of<Kind> = Extract<Syntax, { kind: Kind }>;

const ARITHMETIC: Record<Arithmetic, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  div: (a, b) => a / b,
  mod: (a, b) => a % b,
};
const MIRRORED: Record<Comparison, Comparison> = { "=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** What decides how a set of nodes compares with anything. */
interface Summary {
  texts: Set<string>;
  least: number;
  most: number;
}

/** Turns checked syntax into closures for one tree. They remember what they find, so they last until it is edited. */
export class XPathCompiler implements Operands {
  nesting = 0;
  private readonly paths: Paths;
  private readonly summaries = new WeakMap<NodeSet, Summary>();
  private readonly signatures = coreSignatures();

  constructor(
    readonly model: DataModel,
    readonly resolve: Resolver,
  ) {
    this.paths = new Paths(this);
  }

  value(syntax: Syntax): Evaluate<NodeSet | Scalar> {
    return typeOf(syntax) === "nodes" ? this.nodes(syntax) : this.scalar(syntax);
  }

  nodes(syntax: Syntax): Evaluate<NodeSet> {
    return this.oncePerTree(syntax, this.nodesAfresh(syntax));
  }

  boolean(syntax: Syntax): Evaluate<boolean> {
    if (typeOf(syntax) === "nodes") return this.some(syntax);
    const scalar = this.scalar(syntax);
    if (typeOf(syntax) === "boolean") return scalar as Evaluate<boolean>;
    return (node, position, size) => Boolean(scalar(node, position, size));
  }

  number(syntax: Syntax): Evaluate<number> {
    const scalar = typeOf(syntax) === "nodes" ? this.string(syntax) : this.scalar(syntax);
    if (typeOf(syntax) === "number") return scalar as Evaluate<number>;
    return (node, position, size) => toNumber(scalar(node, position, size));
  }

  private string(syntax: Syntax): Evaluate<string> {
    if (typeOf(syntax) === "nodes") return this.ofFirst(syntax, (node) => this.model.stringOf(node));
    const scalar = this.scalar(syntax);
    if (typeOf(syntax) === "string") return scalar as Evaluate<string>;
    return (node, position, size) => toText(scalar(node, position, size));
  }

  private ofFirst(syntax: Syntax, read: (node: XNode) => string): Evaluate<string> {
    const first = this.paths.first(syntax);
    return this.oncePerTree(syntax, (node, position, size) => {
      const found = first(node, position, size);
      return found === NONE ? "" : read(found);
    });
  }

  private oncePerTree<Value>(syntax: Syntax, evaluate: Evaluate<Value>): Evaluate<Value> {
    if (syntax.kind === "literal" || !isContextFree(syntax)) return evaluate;
    const byRoot = new Map<NodeId, Value>();
    return (node) => {
      const root = this.model.rootOf(node);
      if (!byRoot.has(root)) byRoot.set(root, evaluate(root, 1, 1));
      return byRoot.get(root) as Value;
    };
  }

  private nodesAfresh(syntax: Syntax): Evaluate<NodeSet> {
    const { model } = this;
    if (syntax.kind === "path") return this.paths.nodes(syntax);
    if (syntax.kind === "filter") {
      const [nodes, filter] = [this.nodes(syntax.nodes), this.paths.filterOf(syntax.predicates)];
      return (node, position, size) => filter(nodes(node, position, size));
    }
    const { kind, operands } = syntax as Of<"call"> | { kind: "union"; operands: Syntax[] };
    const parts = operands.map((operand) => this.value(operand));
    if (kind === "union")
      return (node, position, size) => model.ordered(parts.flatMap((part) => part(node, position, size) as NodeSet));
    // The one function that gives nodes is id().
    return (node, position, size) => {
      const value = parts[0](node, position, size);
      const ids =
        typeof value === "object" ? value.flatMap((one) => tokenList(model.stringOf(one))) : tokenList(toText(value));
      const root = model.rootOf(node);
      return model.store.firstChild(root) === NONE
        ? []
        : model.ordered(ids.map((id) => elementById(model.facts, root, id)).filter(Boolean));
    };
  }

  /** Whether some node of a set passes a check. */
  private some(syntax: Syntax, check?: NodeCheck): Evaluate<boolean> {
    if (syntax.kind === "path") return this.oncePerTree(syntax, this.paths.some(syntax, check));
    if (syntax.kind === "union") {
      const parts = syntax.operands.map((operand) => this.some(operand, check));
      return (node, position, size) => parts.some((part) => part(node, position, size));
    }
    const nodes = this.nodes(syntax);
    return this.oncePerTree(syntax, (node, position, size) => nodes(node, position, size).some(check ?? (() => true)));
  }

  private scalar(syntax: Syntax): Evaluate<Scalar> {
    switch (syntax.kind) {
      case "literal": {
        const { value } = syntax;
        return () => value;
      }
      case "arithmetic": {
        const [left, right] = syntax.operands.map((operand) => this.number(operand));
        const apply = ARITHMETIC[syntax.operator];
        return (node, position, size) => apply(left(node, position, size), right(node, position, size));
      }
      case "comparison":
        return this.comparison(syntax.operator, ...syntax.operands);
      case "call":
        return this.call(syntax);
      default: {
        const tests = (syntax as { operands: Syntax[] }).operands.map((operand) => this.boolean(operand));
        const decisive = syntax.kind === "or";
        return (node, position, size) => {
          for (const test of tests) if (test(node, position, size) === decisive) return decisive;
          return !decisive;
        };
      }
    }
  }

  private comparison(operator: Comparison, left: Syntax, right: Syntax): Evaluate<boolean> {
    const [leftType, rightType] = [typeOf(left), typeOf(right)];
    if (leftType !== "nodes" && rightType === "nodes") return this.comparison(MIRRORED[operator], right, left);
    if (leftType !== "nodes" || rightType === "boolean") {
      const [a, b] = [leftType === "nodes" ? this.boolean(left) : this.scalar(left), this.scalar(right)];
      return (node, position, size) => compare(operator, a(node, position, size), b(node, position, size));
    }
    const { model } = this;
    if (right.kind === "literal")
      return this.some(left, (node) => compare(operator, model.stringOf(node), right.value));
    const [nodes, other] = [this.nodes(left), this.value(right)];
    return (node, position, size) => {
      const [own, value] = [nodes(node, position, size), other(node, position, size)];
      if (typeof value === "number" && (operator === "=" || operator === "!="))
        return own.some((one) => compare(operator, model.stringOf(one), value));
      return this.compareSummaries(
        operator,
        this.summaryOf(own),
        typeof value === "object" ? this.summaryOf(value) : summarize([toText(value)], [toNumber(value)]),
      );
    };
  }

  private summaryOf(nodes: NodeSet): Summary {
    let summary = this.summaries.get(nodes);
    if (summary === undefined) {
      const texts = nodes.map((node) => this.model.stringOf(node));
      summary = summarize(texts, texts.map(toNumber));
      if (nodes.length > 4) this.summaries.set(nodes, summary);
    }
    return summary;
  }

  private compareSummaries(operator: Comparison, a: Summary, b: Summary): boolean {
    if (operator[0] === "<") return compare(operator, a.least, b.most);
    if (operator[0] === ">") return compare(operator, a.most, b.least);
    const [fewer, more] = a.texts.size < b.texts.size ? [a.texts, b.texts] : [b.texts, a.texts];
    if (operator === "=") return [...fewer].some((text) => more.has(text));
    return fewer.size > 0 && (more.size > 1 || !more.has([...fewer][0]));
  }

  private call({ name, operands }: Of<"call">): Evaluate<Scalar> {
    const { model } = this;
    const [first, second] = operands;
    switch (name) {
      case "position":
        return (_, position) => position;
      case "last":
        return (_, __, size) => size;
      case "count":
        return this.paths.count(first);
      case "name":
        return this.ofFirst(first, (node) => model.nameOf(node));
      case "local-name":
        return this.ofFirst(first, (node) => model.localNameOf(node));
      case "namespace-uri":
        return this.ofFirst(first, (node) => model.uriOf(node));
      case "lang":
        return this.lang(this.string(first));
      case "sum": {
        const nodes = this.nodes(first);
        return this.oncePerTree(first, (node, position, size) =>
          nodes(node, position, size).reduce((sum, one) => sum + toNumber(model.stringOf(one)), 0),
        );
      }
      case "concat": {
        const parts = operands.map((operand) => this.string(operand));
        const { outputSize } = model.store.limits;
        return (node, position, size) => {
          let text = "";
          for (const part of parts) {
            text += part(node, position, size);
            if (text.length > outputSize) throw new LimitError("outputSize", outputSize);
          }
          return text;
        };
      }
    }
    if (name === "contains" && second.kind === "literal" && typeOf(first) === "nodes")
      return this.contains(first, toText(second.value));
    const { parameters } = this.signatures[name];
    const [a, b, c] = operands.map(
      (operand, index): Evaluate<Scalar> => this[parameters[index] as "string" | "number" | "boolean"](operand),
    );
    const apply = SCALAR_FUNCTIONS[name] as (...values: (Scalar | undefined)[]) => Scalar;
    return (node, position, size) =>
      apply(a?.(node, position, size), b?.(node, position, size), c?.(node, position, size));
  }

  /** The text of nested elements is searched once, and not once for each level. */
  private contains(nodes: Syntax, part: string): Evaluate<boolean> {
    const { model } = this;
    const first = this.paths.first(nodes);
    const holds = model.facts.once(textContents).containing(part);
    return (node, position, size) => {
      const found = first(node, position, size);
      if (found === NONE) return part === "";
      return found > 0 && model.store.isElement(found) ? holds(found) : model.stringOf(found).includes(part);
    };
  }

  /** As in browsers, only `xml:lang` counts, which an HTML element cannot have. */
  private lang(wanted: Evaluate<string>): Evaluate<boolean> {
    const { store, facts } = this.model;
    const own = (node: NodeId): string | null =>
      store.isElement(node) && (store.isXml || store.tag(node) === 0) ? facts.attribute(node, "xml:lang") : null;
    const findHolder = nearest(
      store,
      (_, node) => store.parent(node),
      (node) => own(node) !== null,
    );
    return (node, position, size) => {
      const holder = findHolder(ownerOf(node));
      return (
        holder !== NONE &&
        asciiLowerCase(`${own(holder)}-`).startsWith(asciiLowerCase(`${wanted(node, position, size)}-`))
      );
    };
  }
}

function summarize(texts: string[], numbers: number[]): Summary {
  const summary = { texts: new Set(texts), least: NaN, most: NaN };
  for (const number of numbers) {
    if (Number.isNaN(number)) continue;
    if (!(summary.least <= number)) summary.least = number;
    if (!(summary.most >= number)) summary.most = number;
  }
  return summary;
}
