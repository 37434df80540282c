import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type View } from "@tagmill/tree/internal";
import { type Formula, formulaOf } from "./math.js";

const [SCRIPT, LINK, SRC, HREF, ONLOAD] = "script link src href onload".split(" ").map(knownName);
const OPENER = /\\[\\$([]|\$\$?|\\begin\{((?:equation|align|alignat|gather|multline|eqnarray)\*?)\}/g;
const CLOSERS: Record<string, string> = { "\\(": "\\)", "\\[": "\\]", $$: "$$", $: "$" };
const TYPESETTER = /mathjax|katex/i;
const TYPESETTER_CALL = /MathJax\s*(?:=|\.Hub|\.typeset)|renderMathInElement|mathjax[^"'\s]{0,60}\.js/i;
/** In a typesetter's settings: `['$', '$']` or `left: "$"`. */
const SINGLE_DOLLAR = /(?:\[|left["']?\s*:)\s*\\?["']\$\\?["']/;
const UNMISTAKABLE =
  /[_^]\{|\\(?:[dt]?frac|sqrt|sum|prod|int|lim|infty|partial|nabla|cdots?|ldots|times|[lg]eq?|neq|approx|sim|equiv|in|to|pm|left|right|math[a-z]{2,4}|text|operatorname|hat|bar|vec|log|sin|cos|exp|alpha|beta|[gG]amma|[dD]elta|(?:var)?epsilon|[tT]heta|[lL]ambda|mu|pi|rho|[sS]igma|tau|[pP]hi|[oO]mega)(?![a-zA-Z\\])/;
/** Letters that stand alone, with digits and operators. */
const SYMBOLS = /^(?=.*[a-z])(?:[a-z](?![a-z])|[\d\s+\-=<>^_{}(),./'|!*])+$/i;
const LONGEST_INLINE = 1000;
const LONGEST_DISPLAYED = 10_000;

interface Typesetting {
  isLoaded: boolean;
  takesSingleDollars: boolean;
}

const typesettings = new WeakMap<View, Typesetting>();

function typesettingOf(view: View): Typesetting {
  const known = typesettings.get(view);
  if (known !== undefined) return known;
  const { store } = view;
  const found = { isLoaded: false, takesSingleDollars: false };
  for (let at = store.firstChild(store.root); at !== NONE; at = store.following(at, store.root)) {
    const tag = store.tag(at);
    if (tag !== SCRIPT && tag !== LINK) continue;
    found.isLoaded ||= TYPESETTER.test(attributeStart(store, at, tag === LINK ? HREF : SRC));
    const code = tag === SCRIPT ? (store.attribute(at, ONLOAD) ?? store.descendantText(at)) : "";
    if (!TYPESETTER_CALL.test(code)) continue;
    found.isLoaded = true;
    found.takesSingleDollars ||= SINGLE_DOLLAR.test(code);
  }
  typesettings.set(view, found);
  return found;
}

/** Finds the TeX that a page leaves in its text for MathJax or KaTeX to draw. */
export class TexInText {
  constructor(private readonly view: View) {}

  /** The text in pieces, with a formula for each stretch of delimited TeX. */
  split(text: string): (string | Formula)[] {
    const pieces: (string | Formula)[] = [];
    /** Where each closer is next found, so that openers without one cost a single search. */
    const nextCloser = new Map<string, number>();
    let done = 0;
    OPENER.lastIndex = 0;
    for (let match = OPENER.exec(text); match !== null; match = OPENER.exec(text)) {
      const [opener, environment] = match;
      const closer = environment ? `\\end{${environment}}` : CLOSERS[opener];
      if (closer === undefined) continue;
      const start = match.index + opener.length;
      let end = nextCloser.get(closer) ?? 0;
      if (end >= 0 && end < start) end = text.indexOf(closer, start);
      nextCloser.set(closer, end);
      const isDisplayed = opener !== "$" && opener !== "\\(";
      if (end < 0 || end - start > (isDisplayed ? LONGEST_DISPLAYED : LONGEST_INLINE)) continue;
      const after = end + closer.length;
      const inside = text.slice(start, end);
      if (inside.includes(opener) || !this.isTex(inside, opener, text[match.index - 1] ?? "", text[after] ?? ""))
        continue;
      const formula = formulaOf(
        (environment ? text.slice(match.index, after) : inside).replaceAll("\n", " "),
        isDisplayed,
      );
      if (formula === null) continue;
      pieces.push(text.slice(done, match.index), formula);
      done = OPENER.lastIndex = after;
    }
    pieces.push(text.slice(done));
    return pieces;
  }

  private isTex(inside: string, opener: string, before: string, after: string): boolean {
    const isDollar = opener === "$";
    // Prices, and the variables of a shell, come with single dollars too.
    if (isDollar && (/[\da-z]/i.test(after) || /[\da-z]/i.test(before) || inside.endsWith("\\"))) return false;
    if (
      UNMISTAKABLE.test(inside) ||
      (opener.startsWith("\\begin") && inside.includes("=")) ||
      (opener === "\\(" && SYMBOLS.test(inside))
    )
      return true;
    const { isLoaded, takesSingleDollars } = typesettingOf(this.view);
    if (!isDollar) return isLoaded && /[^\s$]/.test(inside);
    const isTight = inside === inside.trim();
    if (takesSingleDollars) return isTight || !/^\d/.test(inside);
    return isLoaded && isTight && (SYMBOLS.test(inside) || /\\[a-z]/i.test(inside));
  }
}
