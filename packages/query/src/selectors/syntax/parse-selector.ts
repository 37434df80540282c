import { LimitError } from "@tagmill/tokenizer";
import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { isState } from "../states/states.js";
import { isAtOf, readAnPlusB } from "./an-plus-b.js";
import type { Combinator, Complex, Condition, NthCondition } from "./ast.js";
import { readAttribute } from "./attribute.js";
import type { CssToken } from "./css-tokens.js";
import {
  isLiveState,
  isLiveStateFunction,
  isOneColonPseudoElement,
  isPseudoElement,
  isPseudoElementFunction,
  REPLACEMENTS,
} from "./pseudo-names.js";
import { SyntaxFault, TokenReader } from "./token-reader.js";

const NEVER: Condition = { kind: "never" };
const EDGE = /^(first|last|only)-(child|of-type)$/;
const NTH = /^nth-(last-)?(child|of-type)$/;
const ESCAPE_DIGIT = "a name cannot start with a digit: escape it (\\31 for 1), or use an attribute selector";

/** What surrounds the selector being read. */
interface Nesting {
  depth: number;
  isInHas: boolean;
}

class SelectorParser {
  /** The pseudo-element in the compound just read, after which the selector must end. */
  private pseudoElement: CssToken | null = null;
  /** The depth of the deepest matcher so far. Each combinator adds one, since matchers call each other. */
  private deepest = 0;

  constructor(
    private readonly reader: TokenReader,
    private readonly maximumDepth: number,
  ) {}

  readAll(): Complex[] {
    const list = this.readList({ depth: 0, isInHas: false });
    if (this.reader.isAt("{")) this.reader.fail("give the selector alone, without a block of declarations");
    if (this.reader.peek().type !== "end") this.reader.fail('this ")" closes nothing');
    return list;
  }

  private readList(nesting: Nesting, isRelative = false): Complex[] {
    const list: Complex[] = [];
    do list.push(this.readComplex(nesting, isRelative));
    while (this.reader.accept(","));
    return list;
  }

  /** `:is()` and `:where()` drop the items that they cannot read. */
  private readForgivingList(nesting: Nesting): Complex[] {
    const { reader } = this;
    const list: Complex[] = [];
    do {
      const start = reader.index;
      try {
        list.push(this.readComplex(nesting, false));
      } catch (error) {
        if (!(error instanceof SyntaxFault)) throw error;
        this.pseudoElement = null;
        reader.index = start;
        reader.skipItem();
      }
    } while (reader.accept(","));
    return list;
  }

  private readComplex(nesting: Nesting, isRelative: boolean): Complex {
    const { reader } = this;
    const deepestBefore = this.deepest;
    this.reach(nesting.depth);
    this.deepest = nesting.depth;
    reader.skipSpace();
    const steps: Complex = [];
    let combinator = (isRelative && this.readCombinator()) || " ";
    for (;;) {
      steps.push({ combinator, conditions: this.readCompound(nesting) });
      const { pseudoElement } = this;
      this.pseudoElement = null;
      const hasSpace = reader.skipSpace();
      if (pseudoElement && (nesting.depth > 0 || !reader.isAtItemEnd())) {
        reader.fail("a pseudo-element can only end the whole selector", pseudoElement);
      }
      // As in Chromium, a "{" after a sound selector is a fault of the list, which `:is()` does not forgive.
      if (reader.isAtItemEnd() || reader.isAt("{")) break;
      combinator = this.readCombinator() ?? (hasSpace ? " " : this.unexpected("a combinator or a comma"));
    }
    this.reach(this.deepest + steps.length - 1);
    this.deepest = Math.max(this.deepest, deepestBefore);
    return steps;
  }

  private reach(depth: number): void {
    if (depth > this.maximumDepth) throw new LimitError("queryDepth", this.maximumDepth);
    this.deepest = depth;
  }

  private readCombinator(): Combinator | undefined {
    const combinator = ([">", "+", "~"] as const).find((sign) => this.reader.accept(sign));
    this.reader.skipSpace();
    return combinator;
  }

  private unexpected(what: string): never {
    const { reader } = this;
    const { type, value } = reader.peek();
    const startsWithDigit = type === "number" ? value[0] === "." : reader.isAt("#") && reader.peek(1).type === "number";
    if (startsWithDigit) reader.fail(ESCAPE_DIGIT);
    if (reader.isAt("/")) reader.expected(what, 'this is CSS, not XPath; in a name, write "/" as \\/');
    const isRelative = reader.index === 0 && ">+~".includes(value) && type === "delimiter";
    return reader.expected(what, isRelative ? `to start from the root, write ":scope ${value} …"` : "");
  }

  private readCompound(nesting: Nesting): Condition[] {
    const { reader } = this;
    const start = reader.index;
    const conditions = this.readType();
    for (;;) {
      if (reader.accept(":")) conditions.push(...this.readPseudo(nesting));
      else if (this.pseudoElement) break;
      else if (reader.peek().type === "hash") conditions.push({ kind: "id", name: reader.take().value });
      else if (reader.accept("[")) conditions.push(readAttribute(reader));
      else if (reader.accept("&")) conditions.push({ kind: "scope" });
      else if (reader.accept(".")) {
        if (reader.peek().type !== "name") reader.expected("a class name");
        conditions.push({ kind: "class", name: reader.take().value });
      } else break;
    }
    if (reader.index === start) this.unexpected("a selector");
    return conditions;
  }

  private readType(): Condition[] {
    const { reader } = this;
    if (reader.peek().type === "name" && reader.isAt("|", 1)) {
      reader.fail("a namespace prefix is not known; leave it out, or in XML write prefix\\:name");
    }
    const hasAnyNamespace = reader.isAt("*") && reader.isAt("|", 1);
    if (hasAnyNamespace) reader.take();
    const hasPrefix = reader.accept("|");
    if (reader.peek().type !== "name" && !reader.isAt("*")) return hasPrefix ? reader.expected("a tag name") : [];
    const { type, value } = reader.take();
    const conditions: Condition[] = hasPrefix && !hasAnyNamespace ? [{ kind: "no-namespace" }] : [];
    if (type !== "name") return conditions;
    return [
      { kind: "type", name: asciiLowerCase(value), written: value, anyNamespace: hasAnyNamespace },
      ...conditions,
    ];
  }

  private readPseudo(nesting: Nesting): Condition[] {
    const { reader } = this;
    const colon = reader.peek(-1);
    const hasTwoColons = reader.accept(":");
    const { type, value } = reader.peek();
    if (type !== "name" && type !== "function") reader.expected("the name of a pseudo-class");
    reader.take();
    const name = asciiLowerCase(value);
    const isElement = hasTwoColons || isOneColonPseudoElement(name);
    const conditions = isElement
      ? this.readPseudoElement(name, type === "function", colon)
      : type === "name"
        ? plainPseudoClass(name)
        : this.readFunction(name, { ...nesting, depth: nesting.depth + 1 }, colon);
    if (conditions === null) {
      const written = `${hasTwoColons ? "::" : ":"}${value}${type === "function" ? "()" : ""}`;
      const advice = Object.hasOwn(REPLACEMENTS, name)
        ? REPLACEMENTS[name]
        : 'if ":" is part of a name, write it as \\:';
      return reader.fail(`unknown pseudo-${isElement ? "element" : "class"} ${written}; ${advice}`, colon);
    }
    if (type === "function") reader.close(")");
    return conditions;
  }

  private readPseudoElement(name: string, isFunction: boolean, colon: CssToken): Condition[] | null {
    const isKnown = isFunction ? isPseudoElementFunction(name) : isPseudoElement(name) || name.startsWith("-webkit-");
    if (!isKnown) return null;
    if (isFunction) this.skipArguments();
    this.pseudoElement = colon;
    return [NEVER];
  }

  private skipArguments(): void {
    const { reader } = this;
    reader.skipSpace();
    if (reader.isAtItemEnd()) reader.expected("an argument");
    do reader.skipItem();
    while (reader.accept(","));
  }

  private readFunction(name: string, nesting: Nesting, colon: CssToken): Condition[] | null {
    const { reader } = this;
    if (this.pseudoElement) reader.fail("nothing can be asked of a pseudo-element", colon);
    switch (name) {
      case "is":
      case "where":
        return [{ kind: "is", list: this.readForgivingList(nesting) }];
      case "not":
        return [{ kind: "not", list: this.readList(nesting) }];
      case "has":
        if (nesting.isInHas) reader.fail(":has() cannot be inside :has()", colon);
        return [{ kind: "has", list: this.readList({ ...nesting, isInHas: true }, true) }];
      case "lang": {
        const ranges: string[] = [];
        do ranges.push(asciiLowerCase(this.readText("a language")));
        while (reader.accept(","));
        return [{ kind: "lang", ranges }];
      }
      case "dir":
        reader.skipSpace();
        if (reader.peek().type !== "name") reader.expected("ltr or rtl");
        return [{ kind: "dir", text: asciiLowerCase(reader.take().value) }];
      case "contains": {
        const text = this.readText("text in quotes");
        if (!reader.isAtItemEnd()) reader.expected('")"', "put the text in quotes");
        return [{ kind: "contains", text }];
      }
    }
    const nth = NTH.exec(name);
    if (nth) return [this.readNth(nth[1] !== undefined, nth[2] === "child", nesting)];
    if (!isLiveStateFunction(name)) return null;
    this.skipArguments();
    return [NEVER];
  }

  private readText(what: string): string {
    const { reader } = this;
    reader.skipSpace();
    if (reader.peek().type !== "name" && reader.peek().type !== "string") reader.expected(what);
    const { value } = reader.take();
    reader.skipSpace();
    return value;
  }

  private readNth(fromEnd: boolean, isChild: boolean, nesting: Nesting): NthCondition {
    const formula = readAnPlusB(this.reader);
    if (!isChild || !isAtOf(this.reader)) return { kind: "nth", ...formula, fromEnd, among: isChild ? "all" : "type" };
    this.reader.take();
    return { kind: "nth", ...formula, fromEnd, among: this.readList(nesting) };
  }
}

function plainPseudoClass(name: string): Condition[] | null {
  if (name === "scope") return [{ kind: "scope" }];
  if (isState(name)) return [{ kind: "state", name }];
  const edge = EDGE.exec(name);
  if (!edge) return isLiveState(name) ? [NEVER] : null;
  const ends = edge[1] === "only" ? [false, true] : [edge[1] === "last"];
  return ends.map((fromEnd) => ({
    kind: "nth",
    step: 0,
    offset: 1,
    fromEnd,
    among: edge[2] === "child" ? "all" : "type",
  }));
}

export function parseSelector(source: string, maximumDepth: number): Complex[] {
  try {
    return new SelectorParser(new TokenReader(source), maximumDepth).readAll();
  } catch (error) {
    throw error instanceof SyntaxFault ? error.toError(source) : error;
  }
}
