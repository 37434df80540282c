import { detach } from "@tagmill/tokenizer/internal";
import { Cutter } from "../chunks/cutter.js";
import { sectionsOf } from "../chunks/sections.js";
import { wholeContent } from "../content/whole-content.js";
import { lineText } from "../text/write-text.js";
import { treeOf } from "./formats.js";
import type { Extraction } from "./result.js";

export interface ChunkOptions {
  /** The most characters in a chunk's `text`, as `length` counts them. The default is 2,000. */
  maxLength?: number;
}

/** A piece of a page's content, for search and retrieval. */
export interface Chunk {
  /** Markdown that is whole by itself. */
  text: string;
  /** The headings above it, as plain text, outermost first. The page's title is not among them. */
  headings: string[];
  /** The page's address, with the fragment of the nearest heading that has one; null if the page has no address. */
  url: string | null;
}

/** Less could not hold a fence around one character. */
const LEAST_LENGTH = 20;

function addressOf(page: string | null, anchor: string | undefined): string | null {
  if (page === null || !URL.canParse(page)) return null;
  const url = new URL(page);
  // In an application the fragment may be what names the page.
  if (anchor !== undefined && !/^#[!/]/.test(url.hash)) url.hash = `#${anchor}`;
  return url.href;
}

/** Cuts the content of a result at its headings, and what is still too long at paragraphs, then at sentences. */
export function chunk(result: Extraction, { maxLength = 2000 }: ChunkOptions = {}): Chunk[] {
  if (!Number.isInteger(maxLength) || maxLength < LEAST_LENGTH) {
    throw new RangeError(
      `maxLength must be a whole number of at least ${LEAST_LENGTH}, not ${JSON.stringify(maxLength)}`,
    );
  }
  const kept = treeOf(result);
  if (kept === undefined && typeof result?.html !== "string") {
    throw new TypeError("expected a result of extract(), or a copy of one that has its `html`");
  }
  const tree = kept ?? wholeContent(result.html, {});
  const cutter = new Cutter(maxLength, tree.limits);
  return sectionsOf(tree).flatMap((section) => {
    const headings = section.path.map(({ line }) => detach(lineText(line).replaceAll("\n", " "))).filter(Boolean);
    const anchor = section.path.filter((heading) => heading.anchor !== "").at(-1)?.anchor;
    const url = addressOf(result.url ?? result.canonicalUrl ?? null, anchor);
    return cutter.cut(section).map((text) => ({ text, headings: [...headings], url }));
  });
}
