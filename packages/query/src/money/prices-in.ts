import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, type NodeId, type NodeStore, TextReader, type View, viewOf } from "@tagmill/tree/internal";
import { languages } from "../facts/language.js";
import { factsOf } from "../facts/tree-facts.js";
import { Drawn, type FoundPrice, pricesInText, TAG } from "../values/numbers/find-prices.js";

export interface ShownPrice extends FoundPrice {
  /** The smallest element that holds all of it. */
  element: NodeId;
}

const CLASS = /* @__PURE__ */ knownName("class");
/** Shops strike these out in a style sheet, which is seldom in the page. */
const FORMER_CLASS =
  /(?:^|[\s_-])(?:(?:old|was|original|previous|list|regular|compare(?:[-_]?at)?)[-_]{0,2}price|price[-_]{0,2}(?:old|was|original|previous|before|compare)|was|old|rrp|msrp|strike(?:d|through)?|line-through|crossed(?:-out)?)(?:$|[\s_-])/i;

/** Reads text with a NUL and a `Drawn` where each element starts, and a NUL and ")" where it ends. */
class MarkingReader extends TextReader {
  /** In the order of their ends. */
  readonly elements: NodeId[] = [];
  private readonly pageView: View;

  constructor(store: NodeStore, mostNodes?: number, omitted?: ReadonlySet<NodeId>) {
    const replace = omitted && ((element: NodeId) => (omitted.has(element) ? "" : undefined));
    super(store, { noteMarks: "skip", separators: { cell: "\n", paragraph: "\n" }, mostNodes, replace });
    this.pageView = viewOf(store);
  }

  protected override leave(element: NodeId, text: string): string {
    if (text === "") return text;
    const { pageView: view } = this;
    const isStruck = view.isStruck(element) || FORMER_CLASS.test(attributeStart(this.store, element, CLASS));
    this.elements.push(element);
    return `\0${(view.isRaised(element) ? Drawn.Raised : 0) | (isStruck ? Drawn.Struck : 0)}${text}\0)`;
  }
}

export interface PriceText {
  text: string;
  drawn: Uint8Array;
  /** Each element that has text, in the order of their ends. */
  spans: { element: NodeId; start: number; end: number }[];
}

/** The text of a node as `pricesInText` takes it. It is empty if the node holds more than `mostNodes`. */
export function priceTextOf(
  store: NodeStore,
  node: NodeId,
  mostNodes?: number,
  omitted?: ReadonlySet<NodeId>,
): PriceText {
  const reader = new MarkingReader(store, mostNodes, omitted);
  const marked = reader.of(node);
  const drawn = new Uint8Array(marked.length);
  const spans: PriceText["spans"] = [];
  const open = [{ start: 0, how: 0 }];
  let text = "";
  let endsInSpace = true;
  let struckBefore = 0;
  for (const [index, part] of marked.split("\0").entries()) {
    const piece = index === 0 ? part : part.slice(1);
    if (index > 0 && part[0] !== ")")
      open.push({ start: text.length, how: open[open.length - 1].how | Number(part[0]) });
    else if (open.length > 1)
      spans.push({ element: reader.elements[spans.length] ?? node, start: open.pop()?.start ?? 0, end: text.length });
    if (piece === "") continue;
    // Pages put a no-break space at the end of one element and a plain one before the next.
    const words: string = (endsInSpace ? piece.replace(/^[ \u00a0]+/, "") : piece).replace(/[ \u00a0]{2,}/g, " ");
    if (words === "") continue;
    const { how } = open[open.length - 1];
    if (!endsInSpace && /^\S/.test(words)) text += TAG;
    // One space could part the thousands of one number, and a struck 120 before 100 is two.
    if ((how & Drawn.Struck) !== struckBefore && /^\s?\d/.test(words)) text += TAG;
    if (/\S/.test(words)) struckBefore = how & Drawn.Struck;
    drawn.fill(how, text.length, text.length + words.length);
    text += words;
    endsInSpace = /\s/.test(words[words.length - 1]);
  }
  return { text, drawn, spans };
}

/** The sums that a reader sees in a node, in order. It takes one pass, so it may be given a whole page. */
export function pricesIn(store: NodeStore, node: NodeId, language?: string | null): ShownPrice[] {
  const { text, drawn, spans } = priceTextOf(store, node);
  const holder = store.isText(node) ? store.parent(node) : node;
  const found = pricesInText(text, language ?? factsOf(store).once(languages)(holder), drawn);
  const prices = found.map((price) => ({ ...price, element: holder }));
  const unplaced: ShownPrice[] = [];
  let next = 0;
  for (const { element, start, end } of spans) {
    while (next < prices.length && prices[next].end <= end) unplaced.push(prices[next++]);
    while (unplaced.length > 0 && unplaced[unplaced.length - 1].start >= start)
      (unplaced.pop() as ShownPrice).element = element;
  }
  return prices;
}
