import { jsonLd } from "@tagmill/query";
import type { ParentNode } from "@tagmill/tree";
import { tidy } from "./plain-text.js";

type Item = Record<string, unknown>;

const MEDIA = /^(?:Video|Audio)Object$/;
/** The types that can stand for the page itself, the most telling first. */
const SUBJECT_TYPES = [
  /Article$|Posting$|^Report$|^Recipe$|^Question$/,
  /^(?:Review|HowTo|Product|ProductGroup|Course|Book|PodcastEpisode|CreativeWork|Blog|Dataset)$/,
  /Page$/,
  MEDIA,
];

function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

function hasType(item: Item, pattern: RegExp): boolean {
  return listOf(item["@type"]).some((type) => typeof type === "string" && pattern.test(type));
}

export interface NamedAuthor {
  name: string;
  isOrganization: boolean;
}

/** What a page's JSON-LD says of the page itself, rather than of its comments, products or related stories. */
export class LinkedData {
  private readonly items: Item[];
  private readonly subjects: Item[];
  private readonly byId = new Map<unknown, Item>();

  /** `holder` has all of the page's JSON-LD inside it, and is null if there is none. */
  constructor(holder: ParentNode | null) {
    const items: Item[] = holder === null ? [] : jsonLd(holder);
    this.items = items.flatMap((item) => [item, item.mainEntity].filter(isItem));
    for (const item of this.items) {
      for (const one of [item, item.author, item.publisher]) {
        if (isItem(one) && one["@id"] !== undefined && (one.name ?? one.url) && !this.byId.has(one["@id"]))
          this.byId.set(one["@id"], one);
      }
    }
    this.subjects = SUBJECT_TYPES.flatMap((types) => this.items.filter((item) => hasType(item, types)).slice(0, 2));
  }

  get isArticle(): boolean {
    return this.subjects.length > 0 && hasType(this.subjects[0], SUBJECT_TYPES[0]);
  }

  get headline(): string | undefined {
    const subject = this.subjects.find((item) => item.headline || hasType(item, /^(?:Product|Recipe|Question)/));
    return subject && (this.textOf(subject.headline) ?? this.textOf(subject.name));
  }

  /** Only of a page that is a video's own: an article's clip may be much older than it. */
  get uploadDate(): string | undefined {
    const subject = this.subjects.find((item) => !hasType(item, /Page$/));
    return subject && hasType(subject, MEDIA) ? this.textOf(subject.uploadDate) : undefined;
  }

  get siteName(): string | undefined {
    const site = this.items.find((item) => hasType(item, /^WebSite$/));
    return this.textOf(site?.name) ?? this.subjects.map((item) => this.nameOf(listOf(item.publisher)[0])).find(Boolean);
  }

  get image(): string | undefined {
    for (const subject of this.subjects) {
      const image = this.resolve(listOf(subject.image ?? subject.primaryImageOfPage ?? subject.thumbnailUrl)[0]);
      const address = isItem(image) ? (image.url ?? image.contentUrl) : image;
      if (typeof address === "string") return address;
    }
    return undefined;
  }

  get authors(): NamedAuthor[] {
    for (const subject of this.subjects) {
      const resolved = new Set(listOf(subject.author ?? subject.creator).map((written) => this.resolve(written)));
      const authors = [...resolved].flatMap((author) => {
        const isOrganization = isItem(author) && hasType(author, /Organization$/);
        const names =
          isItem(author) && Array.isArray(author.name)
            ? [...new Set(author.name.map((name) => this.resolve(name)))]
            : [author];
        return names.map((name) => ({ name: this.nameOf(name) ?? "", isOrganization })).filter(({ name }) => name);
      });
      if (authors.length > 0) return authors;
    }
    return [];
  }

  /** A property of the first subject that has it. */
  text(property: string): string | undefined {
    return this.subjects.map((subject) => this.textOf(subject[property])).find(Boolean);
  }

  private resolve(value: unknown): unknown {
    return (isItem(value) && value.name ? value : this.byId.get(isItem(value) ? value["@id"] : value)) ?? value;
  }

  private nameOf(written: unknown): string | undefined {
    const value = this.resolve(written);
    if (!isItem(value)) return this.textOf(value);
    return (
      this.textOf(value.name) ??
      [value.givenName, value.familyName]
        .map((part) => this.textOf(part) ?? "")
        .join(" ")
        .trim()
    );
  }

  private textOf(value: unknown): string | undefined {
    const first = listOf(value)[0];
    const text = isItem(first) ? first["@value"] : first;
    return typeof text === "string" || typeof text === "number" ? tidy(String(text)) || undefined : undefined;
  }
}
