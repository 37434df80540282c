import { findRecordGroups, type RepeatedRecord } from "@tagmill/content-extraction/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import { hasHidingClass, idOf, NONE, type NodeId, Visibility } from "@tagmill/tree/internal";
import { anyOf } from "../page/any-of.js";
import { BUY_WORDS } from "../page/buy-words.js";
import { type Identity, isOwnAddress, lastStep } from "../page/identity.js";
import type { ShopPage } from "../page/shop-page.js";

/** What is true of a node by the elements around it. */
export const enum Zone {
  /** In a menu, the basket, a review, or another product's card. */
  Foreign = 1,
  Hidden = 2,
  /** Hidden by a class that a script may take off, or in a dialog. */
  Doubtful = 4,
  /** In the control that chooses a size or colour. */
  Choice = 8,
  /** In a link to another page. */
  Link = 16,
}

interface Setting {
  zones: number;
  /** The nearest element around both the node and the headline. */
  meeting: NodeId;
}

const A = knownName("a");
const FOREIGN_NAME =
  /relat(?:ed|ion)|recomm|similar|up-?sell|cross[-_]?sell|also[-_]?(?:bought|like|viewed)|recently|bought[-_]?together|complete[-_]the|sponsor|mini[-_]?(?:cart|bag|basket)|cart[-_]*drawer|(?:header|side)[-_]*(?:cart|basket)|mega[-_]?menu|announcement|newsletter|(?:site|page|global)[-_]?footer|add-?ons?\b|warrant|protection|insurance|comparison|review[-_]*(?:list|item|body|text|content)/i;
const FOREIGN_TAG = /^(?:nav|footer)$/;
const DOUBTFUL_NAME = /modal|pop(?:up|over)|tooltip|drawer|overlay|dialog/i;
const CHOICE_NAME = /swatch|size[-_]*(?:select|list|option|picker)|variant[-_]*(?:select|list|option|picker|input)/i;
const OTHER_PRODUCTS = anyOf(`
related|similar|recommend|also (?:like|bought|viewed|need|love)|bought together|recently viewed|pairs? well|complete the|more from|best ?sellers|accessories$
ähnliche|kunden kauften|kauften auch|auch gefallen|zubehör$|similaires|aimerez|également (?:acheté|aimé)|relacionad|también (?:te|compr)|correlati|potrebbe(?:ro)? (?:anche|piac|inter)
gerelateerde|podobn|похожие|также покупают|с этим товаром|рекоменду|関連商品|おすすめ|オススメ|この商品を(?:見た|買った)|最近(?:チェック|見た)|相[关關]商品|推[荐薦]|猜你喜[欢歡]|看了又看|관련 ?상품|추천`);
const MOST_HEADING_LENGTH = 70;
const MOST_CARD_TEXTS = 60;
/** In texts. What is farther from the headline says little about its product. */
export const REACH = 300;

/** Which parts of a page are about its own product, and how near to its headline they are. */
export class Zones {
  /** The lists of cards that link to other pages. */
  readonly cardLists: NodeId[][] = [];
  private readonly settings = new Map<NodeId, Setting>();
  private readonly cards = new Set<NodeId>();
  /** By text: whether it is under a heading such as "You may also like". */
  private readonly isUnderOthers: Uint8Array;

  constructor(
    private readonly page: ShopPage,
    private readonly identity: Identity,
    /** NONE if the page has none. */
    readonly headline: NodeId,
  ) {
    const { store } = page;
    for (let at = headline || store.root; at !== NONE; at = store.parent(at))
      this.settings.set(at, { zones: 0, meeting: at });
    this.isUnderOthers = new Uint8Array(page.texts.length + 1);
    this.markSections();
    this.markCards();
  }

  of(node: NodeId): number {
    return this.settingOf(node).zones | (this.isUnderOthers[this.page.starts[node]] ? Zone.Foreign : 0);
  }

  isOwn(node: NodeId): boolean {
    return (this.of(node) & (Zone.Foreign | Zone.Hidden)) === 0;
  }

  /** From 1 beside the headline to 0 far from it, by the text between them and the size of what holds both. */
  nearness(node: NodeId): number {
    const { page, headline } = this;
    if (headline === NONE) return 0.4;
    const ahead = page.starts[node] - page.ends[headline];
    const distance = ahead >= 0 ? ahead : 2 * Math.max(0, page.starts[headline] - page.ends[node]) + 2;
    const size = page.sizeOf(this.settingOf(node).meeting);
    return Math.max(0, 1 - Math.log2(1 + distance / 3) / 13 - Math.log2(1 + size / 30) / 16);
  }

  /** A quick test that spares looking at most of a long page. */
  isWithinReach(node: NodeId): boolean {
    return Math.abs(this.page.starts[node] - this.page.starts[this.headline]) < REACH;
  }

  holdsHeadline(element: NodeId): boolean {
    return this.settings.get(element)?.meeting === element;
  }

  private startsWithLink(element: NodeId): boolean {
    const { store, texts, starts } = this.page;
    let at = texts[starts[element]] ?? NONE;
    for (let left = 5; left > 0 && at !== NONE && store.tag(at) !== A && at !== element; left--) at = store.parent(at);
    return store.tag(at) === A && this.leadsAway(at);
  }

  private settingOf(node: NodeId): Setting {
    const { page, settings } = this;
    const way: NodeId[] = [];
    let at = node;
    for (; at !== NONE && !settings.has(at); at = page.store.parent(at)) way.push(at);
    let setting = settings.get(at) ?? { zones: Zone.Hidden, meeting: page.store.root };
    for (const inner of way.reverse()) {
      const zones = page.store.isElement(inner) ? this.ownZones(inner) : 0;
      if ((zones & ~setting.zones) !== 0) setting = { zones: setting.zones | zones, meeting: setting.meeting };
      settings.set(inner, setting);
    }
    return setting;
  }

  private ownZones(element: NodeId): number {
    const { page } = this;
    const tag = page.store.localName(element);
    if (tag === "body" || tag === "html") return 0;
    const names = page.namesOf(element);
    const isForeign = this.cards.has(element) || FOREIGN_TAG.test(tag) || FOREIGN_NAME.test(names);
    const isDoubtful = tag === "dialog" || DOUBTFUL_NAME.test(names) || hasHidingClass(page.store, element);
    return (
      (isForeign ? Zone.Foreign : 0) |
      (page.view.visibility(element) === Visibility.Hidden ? Zone.Hidden : 0) |
      (isDoubtful ? Zone.Doubtful : 0) |
      (tag === "select" || tag === "label" || CHOICE_NAME.test(names) ? Zone.Choice : 0) |
      (tag === "a" && this.leadsAway(element) ? Zone.Link : 0)
    );
  }

  private leadsAway(link: NodeId): boolean {
    const href = this.page.attribute(link, "href")?.trim() ?? "";
    if (/^(?:$|[#?]|javascript:)/i.test(href)) return false;
    // Parsing every link's address would take a tenth of the time.
    return !this.identity.addresses.some((own) => href.includes(lastStep(own))) || !isOwnAddress(this.identity, href);
  }

  /** A section lasts to the next heading as high as its own, or to the end of the first element that holds more than that. */
  private markSections(): void {
    const { page } = this;
    const { store, starts, ends } = page;
    const { headings } = page.lists;
    let markedTo = 0;
    for (const [index, heading] of headings.entries()) {
      if (this.holdsHeadline(heading) || starts[heading] < markedTo || page.sizeOf(heading) > 4) continue;
      const text = page.lineOf(heading);
      if (text.length > MOST_HEADING_LENGTH || !OTHER_PRODUCTS.test(text)) continue;
      let holder = store.parent(heading);
      for (let left = 6; left > 0 && ends[holder] - ends[heading] < 3 && !this.holdsHeadline(holder); left--)
        holder = store.parent(holder);
      let end = starts[heading] < starts[this.headline] ? Math.min(ends[holder], starts[this.headline]) : ends[holder];
      const isAsHigh = (other: NodeId): boolean => store.localName(other) <= store.localName(heading);
      const next = this.holdsHeadline(holder) ? headings.slice(index + 1, index + 100).find(isAsHigh) : undefined;
      if (next !== undefined) end = Math.min(end, starts[next]);
      this.isUnderOthers.fill(1, starts[heading], end);
      markedTo = end;
    }
  }

  /** A card links to another page from its first words, or has such a link and a picture or a linked heading. */
  private isCard({ elements }: RepeatedRecord): boolean {
    const { page } = this;
    const { store } = page;
    const roots = elements.map(idOf);
    if (roots.some((root) => this.holdsHeadline(root) || page.sizeOf(root) > MOST_CARD_TEXTS)) return false;
    if (this.startsWithLink(roots[0]))
      return !BUY_WORDS.test(page.wordsAt(page.starts[roots[0]]).slice(0, MOST_HEADING_LENGTH));
    let [isLinked, isShown] = [false, false];
    for (const root of roots) {
      let left = MOST_CARD_TEXTS * 10;
      for (let at = root; at !== NONE && left > 0; at = store.following(at, root), left--) {
        const tag = store.isElement(at) ? store.localName(at) : "";
        isLinked ||= tag === "a" && this.leadsAway(at);
        isShown ||=
          tag === "img" ||
          (/^h[2-6]$/.test(tag) &&
            [store.parent(at), store.firstChild(at), store.nextSibling(store.firstChild(at))].some(
              (one) => store.tag(one) === A,
            ));
        if (isLinked && isShown) return true;
      }
    }
    return false;
  }

  private markCards(): void {
    for (const { records } of findRecordGroups(this.page.document)) {
      const cards = records.filter((record) => this.isCard(record));
      if (cards.length < 2 || cards.length < records.length * 0.7) continue;
      for (const { elements } of cards) for (const element of elements) this.cards.add(idOf(element));
      this.cardLists.push(cards.map(({ elements }) => idOf(elements[0])));
    }
  }
}
