import type { Limits, SourceRange } from "@tagmill/tree";
import type { Favor } from "../choice/choose.js";
import type { Metadata } from "../metadata/index.js";
import type { PageType } from "../page/page-type.js";
import type { SiteTemplate } from "../templates/format.js";

export interface ExtractOptions {
  /** The page's absolute address, against which links and images resolve. */
  url?: string | URL;
  /** The encoding of a page given as bytes, where its own label is missing or wrong. */
  encoding?: string;
  limits?: Partial<Limits>;
  /** Selectors for the content: all that shows in the matches is kept, and nothing else. With no match there is none. */
  select?: string | readonly string[];
  /** Selectors for what to leave out, also from inside `select`. */
  remove?: string | readonly string[];
  /** What to do with doubtful blocks: `precision` drops them and `recall` keeps them. */
  favor?: Favor;
  /** `false` keeps only the text of links in `markdown` and `html`. */
  links?: boolean;
  /** `false` leaves images out of `markdown` and `html`. */
  images?: boolean;
  /** From `learnTemplate` or `loadTemplate`. A page that does not fit it is extracted as if there were none. */
  template?: SiteTemplate | null;
  /** Fills `blocks`. */
  explain?: boolean;
}

/** One paragraph, heading, item or cell of the page, and what became of it. */
export interface ExplainedBlock {
  text: string;
  /** The name of the block-level element around it. */
  tag: string;
  /** From its first text to its last; null if that text was not parsed from the page's source. */
  sourceRange: SourceRange | null;
  /** From 0 to 1: how likely it is to be main content. */
  score: number;
  kept: boolean;
  reason: string;
}

/** Plain data that keeps nothing of the page alive. A missing value is null. */
export interface Extraction extends Metadata {
  url: string | null;
  /** Null for a page with no main content. */
  type: PageType | null;
  /** From 0 to 1: how well `text` is expected to match the main content. It is 0 if there is none. */
  confidence: number;
  /** The main content, without the title. */
  text: string;
  /** Made when first read. */
  readonly markdown: string;
  /** Safe to insert in a page. Made when first read. */
  readonly html: string;
  /** The text of readers' comments. On a forum the posts are the content, and this is null. */
  comments: string | null;
  /** Whether a template was given and the page fitted it. */
  usedTemplate: boolean;
  /** Every block of the page under the `explain` option, else null. */
  blocks: ExplainedBlock[] | null;
}
