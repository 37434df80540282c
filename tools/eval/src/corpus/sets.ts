import { dataPath, readGzipText } from "@tagmill/testing";
import { getDomain } from "tldts";

export type Metric = "words" | "shingles" | "snippets" | "manual";

export const TRAINING_SETS: readonly string[] = ["wcxb", "news", "snippets", "cjk", "forums", "threads", "manuals"];
/** Scored only: nothing is trained or tuned on it. */
export const HELD_OUT_SET = "sites";

interface Truth {
  id: string;
  url?: string;
  site: string;
  type: string;
  text?: string;
  /** Phrases to keep and to drop, where a set has no `text`. */
  with?: string[];
  without?: string[];
  /** A thread's, in place of `text`. */
  posts?: { text: string }[];
  /** What a page of a manual must keep, and pieces of what is around it. */
  paragraphs?: string[];
  code?: string[];
  headings?: string[];
  chrome?: string[];
  title?: string;
  author?: string | string[];
  published?: string;
}

export interface LabelledPage extends Truth {
  set: string;
  metric: Metric;
  /** The registered domain, so that the sections of one publisher count as one site. */
  domain: string;
  html(): string;
}

export function loadSet(set: string): LabelledPage[] {
  const truth: { metric: Metric | "thread"; pages: Truth[] } = JSON.parse(
    readGzipText(dataPath("corpus", set, "truth.json.gz")),
  );
  return truth.pages.map((page) => ({
    ...page,
    url: page.url && URL.canParse(page.url) ? page.url : undefined,
    set,
    metric: truth.metric === "thread" ? "shingles" : truth.metric,
    text: page.text ?? page.posts?.map((post) => post.text).join("\n"),
    type: truth.metric === "manual" ? "documentation" : page.type,
    domain: getDomain(page.site) ?? page.site,
    html: () => readGzipText(dataPath("corpus", set, "pages", `${page.id}.html.gz`)),
  }));
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}
