import { type Post, readThread } from "@tagmill/data-extraction";
import { parse } from "@tagmill/tree";
import { f1Of, mean } from "../corpus/metrics.js";
import { type LabelledPage, loadSet } from "../corpus/sets.js";
import { figure, printTable } from "../report/table.js";
import { pageAddress } from "./addresses.js";
import { withHalves } from "./halves.js";
import { printKinds } from "./kinds.js";

/** An author is a name, or a link as the page writes it. */
type Label = { text: string; author?: string; date?: string };
type ThreadPage = LabelledPage & { posts: Label[] };

const SAME_POST = 0.7;
const SAME_FIELD = 0.6;

/** F1 over two bags of words. */
function likeness(label: string, answer: string | null): number {
  const [wanted, found] = [label, answer ?? ""].map((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  const hits = found.filter((word) => left.get(word) && left.set(word, (left.get(word) ?? 0) - 1)).length;
  return wanted.length === 0 ? 0 : f1Of({ hits, wanted: wanted.length, found: found.length });
}

/** The F1 of posts; then the shares of labelled posts that are found with their author, twice, and with their date. */
function scoresOf(page: ThreadPage): (number | null)[] {
  const document = parse(page.html(), { url: page.url });
  const free = new Set(readThread(document)?.posts);
  const found = free.size;
  const pairs = page.posts.map((label): [Label, Post | null] => {
    const [best] = [...free]
      .map((post) => ({ post, fit: likeness(label.text, post.text) }))
      .sort((a, b) => b.fit - a.fit);
    return [label, best?.fit >= SAME_POST && free.delete(best.post) ? best.post : null];
  });
  const share = (field: "author" | "date", isRight: (label: string, post: Post) => boolean): number | null => {
    const marks = pairs.flatMap(([{ [field]: label }, post]) =>
      label ? Number(post !== null && isRight(label, post)) : [],
    );
    return marks.length > 0 ? mean(marks) : null;
  };
  const isAuthor =
    (base: string | undefined) =>
    (label: string, { author, authorUrl }: Post) =>
      likeness(label, author) >= SAME_FIELD ||
      (authorUrl !== null && pageAddress(label, base) === pageAddress(authorUrl, base));
  return [
    f1Of({ hits: pairs.filter(([, post]) => post).length, wanted: pairs.length, found }),
    share("author", isAuthor(page.url)),
    share("author", isAuthor(document.baseURI)),
    share("date", (label, { dateText }) => likeness(label, dateText) >= SAME_FIELD),
  ];
}

export function printThreads(): void {
  const pages = loadSet("threads") as ThreadPage[];
  const scores = new Map(pages.map((page) => [page, scoresOf(page)]));
  const rows = withHalves(pages).map(([part, some]) => [
    part,
    "Tagmill",
    ...[0, 1, 2, 3].map((column) => figure(mean(some.flatMap((page) => scores.get(page)?.[column] ?? [])))),
  ]);
  const header = ["Pages", "Reader", "Posts", "Author", "Author, with labels resolved by <base>", "Date"];
  printTable("Threads", [header, ...rows, ["all", "Harvest, quoted", "0.864", "0.748", "", "0.659"]]);
  printKinds("thread", readThread);
}
