import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { oneLine } from "../elements/element-text.js";
import { CJK } from "./cjk-names.js";
import type { Site } from "./site-name.js";

const [A, FONT, CLASS, ID, ALIGN, SIZE, HREF] = "a font class id align size href".split(" ").map(knownName);
const PASSED_OVER = new NameValues([1, "head script style nav select button svg textarea template noscript footer"]);
const EMPHASIS = new NameValues([6, "h1 h2 h3"], [3, "h4 h5 b strong big"], [2, "center"]);
const TITLE_MARK = /tit(?:le|\d|$|[\s_-])|head(?:ing|line)|subject|biaoti/i;
/** A trail of sections, a credit, a date or a sentence. */
const NO_HEADLINE =
  /[>›»].*[>›»]|[>›»│]$|位置|[评評][论論]$|来源|來源|作者|时间|時間|日期|^[^\p{L}]*$|^\d{4}[-/.年]\d\d?[-/.月]|[。：:]$|^https?:/u;
const MOST_NODES = 5000;
/** A headline stands within this many short texts of its story. */
const MOST_BETWEEN = 25;
const LEVELS = 4;
const LEAST_PROMINENCE = 3;

export interface StoryHeadline {
  element: NodeId;
  text: string;
  /** Whether `<title>` has these words too. */
  isDeclared: boolean;
}

function isRunningText(text: string): boolean {
  return CJK.test(text)
    ? text.length > 25 && /[。，、]/.test(text) && (text.length > 45 || text.includes("。"))
    : text.length > 120;
}

/** How much the markup around a text makes it stand out. */
function prominence(store: NodeStore, text: NodeId): number {
  let [emphasis, naming, centring, linking] = [0, 0, 0, 0];
  for (let at = store.parent(text), left = LEVELS; store.isElement(at) && left-- > 0; at = store.parent(at)) {
    const tag = store.tag(at);
    const isLarge = tag === FONT && /^(?:[4-7]|\+[1-4])$/.test(attributeStart(store, at, SIZE));
    emphasis = Math.max(emphasis, isLarge ? 5 : EMPHASIS.of(tag));
    const isNamed = TITLE_MARK.test(`${attributeStart(store, at, CLASS)} ${attributeStart(store, at, ID)}`);
    if (isNamed && left >= LEVELS - 2) naming = 5;
    if (/^center$/i.test(attributeStart(store, at, ALIGN))) centring = 1;
    if (tag === A && store.attribute(at, HREF) !== null) linking = isNamed ? 1 : 4;
  }
  return Math.max(emphasis, naming) + centring - linking;
}

/** The short texts that stand just before a page's first running text, the nearest first. */
function textsBeforeStory(store: NodeStore): NodeId[] {
  const texts: NodeId[] = [];
  for (let at = store.firstChild(DOCUMENT), left = MOST_NODES; at !== NONE && left-- > 0; ) {
    const text = store.isText(at) ? store.data(at).trim() : "";
    if (isRunningText(text) && prominence(store, at) < 5 && store.tag(store.parent(at)) !== A)
      return texts.slice(-MOST_BETWEEN).reverse();
    if (text.length >= 2) texts.push(at);
    const isPassed = store.isElement(at) && PASSED_OVER.of(store.name(at)) !== 0;
    at = isPassed ? store.followingOutside(at, DOCUMENT) : store.following(at, DOCUMENT);
  }
  return [];
}

/** For a page that marks no headline, as older ones seldom do: the most prominent line above its story. */
export function findStoryHeadline(store: NodeStore, windowTitle: string, site: Site): StoryHeadline | null {
  let best: StoryHeadline | null = null;
  let most = 0;
  for (const [between, node] of textsBeforeStory(store).entries()) {
    const text = oneLine(store.data(node));
    const size = CJK.test(text) ? text.length : text.length / 3;
    if (size < 4 || size > 60 || NO_HEADLINE.test(text) || site.isNamedBy(text)) continue;
    const isDeclared = windowTitle.includes(text);
    const standing = prominence(store, node) + (isDeclared ? 3 : 0);
    const score = standing + Math.min(size, 16) / 4 - between / 5;
    if (standing < LEAST_PROMINENCE || score <= most) continue;
    best = { element: store.parent(node), text, isDeclared };
    most = score;
  }
  return best;
}
