import { elements, element as firstMatch } from "@tagmill/query";
import { languageOf } from "../page/language.js";
import type { NamedParts } from "../page/named-parts.js";
import type { Part } from "../page/outline.js";
import { selectorOfEntries } from "../selectors/entries.js";
import { stepsOf, tagOf } from "../selectors/steps.js";
import { selectorWithin, spread, type Target } from "../selectors/within.js";
import { type Entry, IMG } from "./entries.js";
import { findDate, findImage, findPriceHolders, findTitle } from "./fields.js";
import type { ListRecipe } from "./list.js";

/** Fields are learned from this many entries, and one that fewer than `RARE` of them have is chance. */
const MOST_STUDIED = 12;
const RARE = 0.2;
const MOST_WAYS = 3;

const quoted = (text: string): string =>
  text.includes('"') && !/['\\]/.test(text) ? `'${text}'` : JSON.stringify(text);
const textAt = (selector: string): string => `text(element(${quoted(selector)}))`;
const attributeAt = (selector: string, name: string): string => `attrVal(${quoted(selector)}, "${name}")`;

/** A pattern for dates that are written as this one is. */
function patternOf(date: string): string {
  return date.replace(/\d+|[a-z\u00c0-\u2e7f]+|[^\s,:-]/giu, (token) =>
    /\d/.test(token)
      ? "\\d+"
      : /^[a-z\u00c0-\u2e7f]/i.test(token)
        ? "\\p{L}+"
        : token.replace(/[./()+*?^$|[\]{}\\]/, "\\$&"),
  );
}

class RecipeWriter {
  private readonly entries: readonly Entry[];
  private readonly sample: readonly Entry[];
  private readonly titles: (Part | null)[];

  constructor(
    private readonly page: NamedParts,
    private readonly series: readonly Entry[][],
  ) {
    this.entries = series.flat();
    this.sample = series.flatMap((entries) => spread(entries, Math.ceil(MOST_STUDIED / series.length)));
    this.titles = this.sample.map((entry) => findTitle(page, entry));
  }

  write(): ListRecipe {
    const prices = this.priceSelectors().map((selector) => `element(${quoted(selector)})`);
    const values = {
      title: this.title(),
      url: this.url(),
      image: this.image(),
      price: prices.length > 0 ? `money(${prices.join(" orelse ")})` : "",
      currency: prices.length > 0 ? `currency(${prices.join(" orelse ")})` : "",
      published: this.published(),
      text: this.text(),
    };
    const each = [...new Set(this.series.map((entries) => this.each(entries)))].join(", ");
    return {
      version: 1,
      each,
      optional: true,
      fields: Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")),
    };
  }

  /** Where nothing in the entries' own markup sets them apart, they are known by their link and the way down to it. */
  private each(entries: readonly Entry[]): string {
    const { outline } = this.page;
    const heads = entries.map(({ index }) => outline.elementOf(outline.parts[index]));
    const errorsOf = (selector: string): number => {
      const found = new Set(elements(outline.document, selector));
      return found.size + heads.length - 2 * heads.filter((head) => found.has(head)).length;
    };
    const plain = selectorOfEntries(heads);
    const errors = errorsOf(plain);
    const { index, link } = entries[0];
    if (errors === 0 || link.index === index || !outline.parts[index].holds(link)) return plain;
    const steps = [stepsOf(outline.elementOf(link))[0].selector];
    for (let at = link.parent as Part; at.index > index; at = at.parent as Part)
      steps.unshift(tagOf(outline.elementOf(at)));
    const narrowed = `${plain}:has(> ${steps.join(" > ")})`;
    return errorsOf(narrowed) < errors ? narrowed : plain;
  }

  /** Selectors to try in turn: a later one serves the entries in which those before it find nothing. */
  private selectorsOf(parts: readonly (Part | null | undefined)[], subject: string, entries = this.sample): string[] {
    const { outline } = this.page;
    let targets: Target[] = entries.map(({ index }, at) => {
      const part = parts[at];
      return { scope: outline.elementOf(outline.parts[index]), element: part ? outline.elementOf(part) : null };
    });
    const selectors: string[] = [];
    if (parts.filter(Boolean).length < parts.length * RARE) return selectors;
    while (selectors.length < MOST_WAYS) {
      const selector = selectorWithin(targets, [subject]);
      if (selector === null || selectors.includes(selector)) break;
      selectors.push(selector);
      targets = targets.filter(({ scope }) => selector !== ":scope" && firstMatch(scope, selector) === null);
    }
    return selectors;
  }

  private title(): string {
    const texts = this.selectorsOf(
      this.titles.map((part) => (part?.tag === IMG ? null : part)),
      "title",
    ).map((selector) =>
      this.isTitleInPieces()
        ? `join(elements(${quoted(`${selector} > *`)})) orelse ${textAt(selector)}`
        : textAt(selector),
    );
    const alts = this.titles.some((part) => part?.tag === IMG) ? [attributeAt("img", "alt")] : [];
    return [...texts, ...alts].join(" orelse ");
  }

  /** Whether titles are a brand and a name in elements that touch, which only a style sheet sets apart. */
  private isTitleInPieces(): boolean {
    const { outline } = this.page;
    const isInPieces = (title: Part | null): boolean => {
      const pieces = title ? outline.childrenOf(title) : [];
      const texts = pieces.map((piece) => outline.textOf(piece));
      return (
        pieces.length > 1 &&
        pieces.every(({ tag, length }) => tag !== 0 && length > 0) &&
        outline.textOf(title as Part) === texts.join("")
      );
    };
    return this.titles.every(isInPieces);
  }

  private url(): string {
    // Every entry counts here, as one that is written differently would lose its address.
    const links = this.entries.map(({ link }) => link);
    const selectors = this.selectorsOf(links, "title", this.entries);
    return selectors.length > 0 ? `anyURI(${selectors.map((one) => attributeAt(one, "href")).join(" orelse ")})` : "";
  }

  private image(): string {
    const { outline } = this.page;
    const base = outline.document.baseURI;
    const images = this.sample.map((entry) => findImage(this.page, entry, base));
    const names = new Set<string>();
    let hasPlaceholders = false;
    for (const { part, url } of images.filter((image) => image !== null)) {
      const { attributes } = outline.elementOf(part);
      const gives = (value: string): boolean =>
        value !== "" && (url === value || (URL.canParse(value, base) && new URL(value, base).href === url));
      const own = attributes.find(
        ({ name, value }) => /src|orig|lazy|url|file|image/.test(name) && gives(value.trim()),
      );
      names.add((own ?? attributes.find(({ name, value }) => name.endsWith("srcset") && value !== ""))?.name ?? "src");
      hasPlaceholders ||= attributes.some(({ name, value }) => name === "src" && value.startsWith("data:"));
    }
    // Where a lazy loader keeps the address, `src` is a placeholder.
    const ordered = [...names].sort((a, b) => Number(a === "src") - Number(b === "src"));
    const ways = this.selectorsOf(
      images.map((image) => image?.part),
      "image",
    ).flatMap((selector) =>
      ordered.map((name) => {
        const value = attributeAt(selector, name);
        if (name.endsWith("srcset")) return `match(${value}, /\\S*[^\\s,]/)`;
        return name === "src" && hasPlaceholders ? `match(${value}, /^(?!data:).+/)` : value;
      }),
    );
    return ways.length > 0 ? `anyURI(${ways.join(" orelse ")})` : "";
  }

  /** Of the elements around each entry's prices, the kind that the most entries share, so that sales need no case. */
  private priceSelectors(): string[] {
    const { page } = this;
    const holders = this.sample.map((entry, at) => findPriceHolders(page, entry, this.titles[at]));
    const counts = new Map<string, number>();
    for (const parts of holders) {
      for (const kind of new Set(parts.map((part) => page.kindOf(part)))) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    const worth = (part: Part): number => (counts.get(page.kindOf(part)) ?? 0) + (page.isClassed(part) ? 0.5 : 0);
    return this.selectorsOf(
      holders.map((parts) => parts.toSorted((a, b) => worth(b) - worth(a))[0]),
      "price",
    );
  }

  private published(): string {
    const language = languageOf(this.page.outline.document);
    const dates = this.sample.map((entry, at) => findDate(this.page, entry, this.titles[at], language));
    const inAttribute = dates.some((date) => date?.written === null);
    const amongWords = inAttribute ? undefined : dates.find((date) => date?.written)?.written;
    const parts = dates.map((date) => (date && (date.written === null) === inAttribute ? date.part : null));
    const ways = this.selectorsOf(parts, "date").map((selector) => {
      if (inAttribute) return attributeAt(selector, "datetime");
      return amongWords ? `match(${textAt(selector)}, /${patternOf(amongWords)}/)` : textAt(selector);
    });
    return ways.length > 0 ? `dateTime(${ways.join(" orelse ")})` : "";
  }

  private text(): string {
    const { outline } = this.page;
    const lengths = this.sample.map((entry) =>
      outline.childrenOf({ index: entry.index, end: entry.end }).filter(({ tag }) => tag !== 0),
    );
    const [shortest] = lengths.sort((a, b) => a.length - b.length);
    const steps = shortest.map((part, at) => (at === 0 ? ":scope" : tagOf(outline.elementOf(part))));
    if (steps.length < 2) return textAt(":scope");
    return `text(elements(${quoted(steps.map((_, at) => steps.slice(0, at + 1).join(" + ")).join(", "))}))`;
  }
}

/** A recipe that reads the entries of each series. */
export function recipeFor(page: NamedParts, series: readonly Entry[][]): ListRecipe {
  return new RecipeWriter(page, series).write();
}
