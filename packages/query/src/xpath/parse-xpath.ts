import { LimitError } from "@tagmill/tokenizer";
import { quoted, XPathError } from "../errors.js";
import { unknownName } from "../suggest.js";
import { coreSignatures, REPLACEMENTS } from "./signatures.js";
import {
  type Arithmetic,
  AXES,
  type AxisName,
  type Comparison,
  type NodeTest,
  type Scalar,
  SELF,
  type Step,
  type Syntax,
  typeOf,
} from "./syntax.js";

const SPACE = /[ \t\r\n]*/y;
const NAME =
  /[A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u2070-\u218f\u2c00-\u2fef\u3001-\ufffd][\w.\xb7\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u2070-\u218f\u2c00-\u2fef\u3001-\ufffd-]*/y;
const NUMBER = /\d+\.?\d*|\.\d+/y;
const NODE_TYPES = ["node", "text", "comment", "processing-instruction"];
/** From the loosest to the tightest. */
const OPERATORS = [/!?=/y, /[<>]=?/y, /[+-]/y, /\*|(?:div|mod)(?![\w.-])/y];
const ANY_NODE: NodeTest = { kind: "node" };

/** XPath 1.0, sections 2 and 3. What a name or `*` is depends on its place, so there is no separate lexer. */
class XPathParser {
  private at = 0;
  private depth = 0;
  private readonly signatures = coreSignatures();

  constructor(
    private readonly source: string,
    private readonly maximumDepth: number,
    private readonly variables: Readonly<Record<string, Scalar>>,
  ) {
    this.advance(0);
  }

  readAll(): Syntax {
    const syntax = this.readExpression();
    if (this.at < this.source.length) this.expected("an operator or the end");
    return syntax;
  }

  private fail(reason: string, offset = this.at): never {
    throw new XPathError(reason, this.source, offset);
  }

  private expected(what: string): never {
    const found = this.peek(NAME) ?? this.source[this.at];
    if (found === undefined) this.fail(`expected ${what} but found the end`);
    const isSelector = /^[#.][A-Za-z]/.test(
      this.source.slice(Math.max(0, this.at - Number(found !== "#")), this.at + 2),
    );
    const advice = /[“”‘’]/.test(found) ? "; use straight quotes" : isSelector ? "; is this a CSS selector?" : "";
    return this.fail(`expected ${what} but found ${quoted(found)}${advice}`);
  }

  private advance(length: number): void {
    SPACE.lastIndex = this.at + length;
    SPACE.test(this.source);
    this.at = SPACE.lastIndex;
  }

  private peek(pattern: RegExp, at = this.at): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.source)?.[0];
  }

  private accept(wanted: string | RegExp): string | undefined {
    const found =
      typeof wanted !== "string" ? this.peek(wanted) : this.source.startsWith(wanted, this.at) ? wanted : undefined;
    if (found !== undefined) this.advance(found.length);
    return found;
  }

  private demand(mark: string): void {
    if (!this.accept(mark)) this.expected(`"${mark}"`);
  }

  private deepen(): void {
    if (this.depth++ > this.maximumDepth) throw new LimitError("queryDepth", this.maximumDepth);
  }

  private requireNodes(syntax: Syntax, what: string, offset: number): Syntax {
    return typeOf(syntax) === "nodes" ? syntax : this.fail(`${what} needs nodes, not a ${typeOf(syntax)}`, offset);
  }

  private readExpression(): Syntax {
    this.deepen();
    const syntax = this.readLogic("or");
    this.depth--;
    return syntax;
  }

  private readLogic(kind: "or" | "and"): Syntax {
    const operands: Syntax[] = [];
    do operands.push(kind === "or" ? this.readLogic("and") : this.readOperation(0));
    while (this.peek(NAME) === kind && this.accept(kind));
    return operands.length === 1 ? operands[0] : { kind, operands };
  }

  private readOperation(level: number): Syntax {
    if (level === OPERATORS.length) return this.readNegation();
    const { depth } = this;
    let left = this.readOperation(level + 1);
    for (let operator = this.accept(OPERATORS[level]); operator; operator = this.accept(OPERATORS[level])) {
      // Each operator of a chain holds all before it.
      this.deepen();
      const operands: [Syntax, Syntax] = [left, this.readOperation(level + 1)];
      left =
        level < 2
          ? { kind: "comparison", operator: operator as Comparison, operands }
          : { kind: "arithmetic", operator: operator as Arithmetic, operands };
    }
    this.depth = depth;
    return left;
  }

  private readNegation(): Syntax {
    let signs = 0;
    while (this.accept("-")) signs++;
    const operand = this.readUnion();
    if (signs === 0) return operand;
    return { kind: "arithmetic", operator: "*", operands: [operand, { kind: "literal", value: signs % 2 ? -1 : 1 }] };
  }

  private readUnion(): Syntax {
    const start = this.at;
    const first = this.readPath();
    if (this.source[this.at] !== "|") return first;
    const operands = [this.requireNodes(first, '"|"', start)];
    while (this.accept("|")) {
      const next = this.at;
      operands.push(this.requireNodes(this.readPath(), '"|"', next));
    }
    return { kind: "union", operands };
  }

  private readPath(): Syntax {
    const start = this.at;
    if (this.source[start] === "/") {
      const next = this.at + 1 + (this.peek(SPACE, this.at + 1)?.length ?? 0);
      const hasSteps = this.source[start + 1] === "/" || this.peek(/[.@*]/y, next) || this.peek(NAME, next);
      if (!hasSteps) this.advance(1);
      return { kind: "path", from: "root", steps: hasSteps ? this.readSteps([]) : [] };
    }
    const primary = this.readPrimary();
    if (primary === null)
      return { kind: "path", from: "context", steps: this.readSteps([this.readStep("a path or a value")]) };
    const predicates = this.readPredicates();
    const from: Syntax =
      predicates.length === 0
        ? primary
        : { kind: "filter", nodes: this.requireNodes(primary, "a predicate", start), predicates };
    if (this.source[this.at] !== "/") return from;
    return { kind: "path", from: this.requireNodes(from, '"/"', start), steps: this.readSteps([]) };
  }

  private readSteps(steps: Step[]): Step[] {
    for (let slashes = this.accept(/\/\/?/y); slashes; slashes = this.accept(/\/\/?/y)) {
      if (slashes === "//") steps.push({ axis: "descendant-or-self", test: ANY_NODE, predicates: [] });
      steps.push(this.readStep("a name, * or node test"));
    }
    return steps.filter(
      ({ axis, test, predicates }) => axis !== "self" || test.kind !== "node" || predicates.length > 0,
    );
  }

  private readStep(expected: string): Step {
    const dots = this.accept(/\.\.?/y);
    if (dots && this.source[this.at] === "[")
      this.fail(`"${dots}" takes no predicate; write ${dots === "." ? "self" : "parent"}::node()[…]`);
    if (dots) return { axis: dots === "." ? "self" : "parent", test: ANY_NODE, predicates: [] };
    const start = this.at;
    let axis: AxisName = this.accept("@") ? "attribute" : "child";
    const name = axis === "child" ? this.accept(NAME) : undefined;
    if (name !== undefined && this.accept("::")) {
      axis = AXES.find((known) => known === name) ?? this.fail(unknownName("axis", name, AXES), start);
    } else if (axis === "child") this.at = start;
    return {
      axis,
      test: this.readNodeTest(this.at === start ? expected : "a name, * or node test"),
      predicates: this.readPredicates(),
    };
  }

  /** A name with its prefix, between whose parts there may be no space. */
  private readName(): { prefix: string | null; local: string } | null {
    const first = this.peek(NAME);
    if (first === undefined) return null;
    const colon = this.at + first.length;
    const second = this.source[colon] === ":" ? (this.peek(NAME, colon + 1) ?? this.peek(/\*/y, colon + 1)) : undefined;
    this.advance(first.length + (second === undefined ? 0 : 1 + second.length));
    return second === undefined ? { prefix: null, local: first } : { prefix: first, local: second };
  }

  private readNodeTest(expected: string): NodeTest {
    const start = this.at;
    if (this.accept("*")) return { kind: "name", prefix: null, local: "*", start };
    const name = this.readName() ?? this.expected(expected);
    if (!this.accept("(")) return { kind: "name", ...name, start };
    const kind = name.prefix === null ? NODE_TYPES.find((known) => known === name.local) : undefined;
    if (kind === undefined)
      this.fail(`in XPath 1.0 a function cannot be a step; put the path inside, as in ${name.local}(//a)`, start);
    const target = kind === "processing-instruction" ? this.readString() : null;
    this.demand(")");
    return { kind, target } as NodeTest;
  }

  private readPredicates(): Syntax[] {
    const predicates: Syntax[] = [];
    while (this.accept("[")) {
      predicates.push(this.readExpression());
      this.demand("]");
    }
    return predicates;
  }

  private readString(): string | null {
    const quote = this.source[this.at];
    if (quote !== '"' && quote !== "'") return null;
    const end = this.source.indexOf(quote, this.at + 1);
    if (end < 0) this.fail("this string is never closed");
    const text = this.source.slice(this.at + 1, end);
    this.advance(text.length + 2);
    return text;
  }

  /** Null where a step starts. */
  private readPrimary(): Syntax | null {
    const start = this.at;
    if (this.accept("(")) {
      const inner = this.readExpression();
      this.demand(")");
      return inner;
    }
    const number = this.accept(NUMBER);
    const value = number === undefined ? this.readString() : Number(number);
    if (value !== null) return { kind: "literal", value };
    const isVariable = this.accept("$");
    const name = this.readName();
    const written = name && (name.prefix === null ? name.local : `${name.prefix}:${name.local}`);
    if (isVariable) {
      if (written === null || !Object.hasOwn(this.variables, written))
        this.fail(`no value is given for $${written ?? ""}`, start);
      return { kind: "literal", value: this.variables[written] };
    }
    if (written !== null && !NODE_TYPES.includes(written) && this.accept("(")) return this.readCall(written, start);
    this.at = start;
    return null;
  }

  private readCall(name: string, start: number): Syntax {
    if (Object.hasOwn(REPLACEMENTS, name)) this.fail(`XPath 1.0 has no ${name}(); write ${REPLACEMENTS[name]}`, start);
    if (!Object.hasOwn(this.signatures, name))
      this.fail(unknownName("function", name, Object.keys(this.signatures)), start);
    const { result, parameters, least, defaultsToContext } = this.signatures[name];
    const operands: Syntax[] = [];
    for (let isMore = this.source[this.at] !== ")"; isMore; isMore = this.accept(",") !== undefined) {
      const { at } = this;
      if (operands.length === parameters.length && name !== "concat") this.fail(`too many arguments for ${name}()`);
      const operand = this.readExpression();
      operands.push(parameters[operands.length] === "nodes" ? this.requireNodes(operand, `${name}()`, at) : operand);
    }
    if (this.source[this.at] !== ")") this.expected('"," or ")"');
    if (operands.length < least) this.fail(`${name}() needs ${least} argument${least === 1 ? "" : "s"}`);
    this.advance(1);
    return {
      kind: "call",
      name,
      type: result,
      operands: operands.length === 0 && defaultsToContext ? [SELF] : operands,
    };
  }
}

export function parseXPath(source: string, maximumDepth: number, variables: Readonly<Record<string, Scalar>>): Syntax {
  return new XPathParser(source, maximumDepth, variables).readAll();
}
