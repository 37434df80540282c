import { pick, type Random } from "@tagmill/testing";
import { escapeText } from "@tagmill/tree/internal";
import { type Language, word } from "./wording.js";

/** Says of an element whether its text is content ("1"), is not ("0"), or counts neither way. No feature reads it. */
export const LABEL = "data-label";

const NEUTRAL_NAMES = "box col row wrap inner part unit area panel-a mod blk c left right w660 sec grid-8 x".split(" ");

/** The random choices and the borrowed text from which one generated page is written. */
export class Markup {
  /** How this page names its parts: for what they are, for nothing in particular, or not at all. */
  private readonly naming: "telling" | "neutral" | "none";

  constructor(
    readonly random: Random,
    readonly language: Language,
    /** Paragraphs of other pages, in the same language. */
    private readonly borrowed: string[],
  ) {
    this.naming = pick(random, ["telling", "telling", "neutral", "neutral", "none"] as const);
  }

  /** True that many times in ten. */
  tenths(count: number): boolean {
    return this.random(10) < count;
  }

  maybe(tenths: number, make: () => string): string {
    return this.tenths(tenths) ? make() : "";
  }

  several(least: number, most: number, make: (at: number) => string): string {
    return Array.from({ length: least + this.random(most - least + 1) }, (_, at) => make(at)).join("");
  }

  one(choices: string): string {
    return pick(this.random, choices.split("|"));
  }

  word(subject: Parameters<typeof word>[2]): string {
    return word(this.random, this.language, subject);
  }

  /** A class attribute, which is one of `telling` only now and then. */
  name(telling = ""): string {
    if (this.naming === "none") return "";
    if (this.naming === "telling" && telling !== "" && this.tenths(7)) return ` class="${this.one(telling)}"`;
    return ` class="${pick(this.random, NEUTRAL_NAMES)}${this.one("||-a|-b|2|-xq")}"`;
  }

  /** Makes elements that are alike: one of `tags`, with one name. */
  element(tags: string, telling = ""): (inner: string, label?: string) => string {
    const [tag, name] = [this.one(tags), this.name(telling)];
    return (inner, label) => `<${tag}${name}${label === undefined ? "" : ` ${LABEL}="${label}"`}>${inner}</${tag}>`;
  }

  link(text: string, address = `/${this.one("a|news|p")}/${this.random(9000)}`): string {
    return `<a href="${address}">${text}</a>`;
  }

  paragraph(): string {
    return escapeText(pick(this.random, this.borrowed));
  }

  /** The first few words of a paragraph. */
  phrase(least: number, most: number, paragraph = pick(this.random, this.borrowed)): string {
    const count = least + this.random(most - least + 1);
    const isSpaced = this.language !== "zh" && this.language !== "ja";
    const words = isSpaced ? paragraph.split(/\s+/).slice(0, count).join(" ") : paragraph.slice(0, count * 2);
    return escapeText(words.replace(/[.,:;。，、]+$/, ""));
  }
}
