import { readPageTitle, writeExcerpts } from "@tagmill/content-extraction/internal";
import { detach } from "@tagmill/tokenizer/internal";
import type { Node } from "@tagmill/tree";
import { openPage, type PageInput, type ReadOptions } from "../page/input.js";
import { languageOf } from "../page/language.js";
import { urlOfLink } from "../page/links.js";
import { findNextPage } from "../page/next-page.js";
import { Outline, type Part } from "../page/outline.js";
import { SourceLog } from "../page/sources.js";
import { findAuthors } from "./authors.js";
import { type Choice, choosePosts } from "./choose.js";
import { findPostDates } from "./dates.js";
import { ForumPage } from "./forum-page.js";
import { forumSigns, mayBeForum } from "./forum-signs.js";
import { findHeadline } from "./headline.js";
import { findLonePosts } from "./lone-posts.js";
import { findOpeningPost } from "./opening-post.js";
import { findPermalink } from "./permalinks.js";
import type { Post, Thread } from "./thread.js";
import { findTrimmings } from "./trimmings.js";
import { withNothingSwallowed } from "./whole-page.js";

const DAY = 86_400_000;

interface PlacedPost {
  post: Post;
  /** The number of its first part. */
  start: number;
  body: Part;
  isAuthorSure: boolean;
  /** By field: the part that gave it, and the attribute if it was one. */
  places: Partial<Record<keyof Post, [Part | null | undefined, string?]>>;
}

function readPosts(page: ForumPage, { frames, isInside }: Choice): PlacedPost[] {
  const { outline } = page;
  const authors = findAuthors(page, frames, isInside);
  const dates = findPostDates(page, frames, isInside);
  const bylines = frames.map((_, at) => [authors[at]?.part, dates[at]?.part]);
  const nodesOf = (parts: Part[]): number[] => parts.map(({ node }) => node);
  const excerpts = findTrimmings(page, frames, bylines).map(({ omitted, quotations }, at) => ({
    root: frames[at].body.node,
    omitted: nodesOf(omitted),
    quotations: nodesOf(quotations),
  }));
  return writeExcerpts(outline.store, excerpts, outline.document.baseURI).map(({ text, markdown }, at) => {
    const [frame, author, date] = [frames[at], authors[at], dates[at]];
    const permalink = findPermalink(page, frame, date?.part);
    return {
      post: {
        text: detach(text),
        markdown: detach(markdown),
        author: author && detach(author.name),
        authorUrl: urlOfLink(outline, author?.link ?? null),
        published: date?.iso ?? null,
        dateText: date?.text ? detach(date.text) : null,
        url: permalink?.url ?? null,
      },
      start: frame.index,
      body: frame.body,
      isAuthorSure: author?.isSure ?? false,
      places: {
        text: [frame.body],
        author: [author?.part],
        authorUrl: [author?.link, "href"],
        published: [date?.part, date?.attribute ?? undefined],
        dateText: [date?.part],
        url: [permalink?.part, permalink?.attribute],
      },
    };
  });
}

/** Without what only stands among posts, such as an advertisement or a toolbar, and lacks the date that they have. */
function withoutStrangers(posts: PlacedPost[]): PlacedPost[] {
  const areDated = posts.filter(({ post }) => post.dateText !== null).length >= posts.length * 0.6;
  return posts.filter(
    ({ post, isAuthorSure }) => post.dateText !== null || (post.author !== null && (isAuthorSure || !areDated)),
  );
}

/** Without the copy that shows an accepted answer, or the opening post, a second time. */
function eachOnce(posts: PlacedPost[]): PlacedPost[] {
  const seen = new Set<string | Part>();
  const keyOf = ({ author, text, markdown }: Post, date: string | null): string =>
    JSON.stringify([author, date, text || markdown]);
  const dated = new Set(posts.flatMap(({ post }) => (post.dateText === null ? [] : keyOf(post, null))));
  return posts.filter(({ post, places }) => {
    const key = keyOf(post, post.published ?? post.dateText);
    const byline = places.author?.[0] ?? key;
    if (seen.has(key) || seen.has(byline) || (post.dateText === null && dated.has(key))) return false;
    seen.add(key).add(byline);
    return post.markdown !== "" || (post.author !== null && post.dateText !== null);
  });
}

/** A thread's header repeats the name and day of its first post, over a notice or a summary. */
function isPostOfItsOwn({ post, isAuthorSure }: PlacedPost, first: Post): boolean {
  if (
    !isAuthorSure ||
    post.text === "" ||
    (post.dateText === null && first.dateText !== null && post.text.length < 100)
  )
    return false;
  const [day, firstDay] = [post, first].map(({ published }) => published?.slice(0, 10));
  if (post.author !== first.author) return !(day && firstDay && Date.parse(day) - Date.parse(firstDay) > 2 * DAY);
  return (
    post.published !== null &&
    first.published !== null &&
    post.published.slice(0, 16) < first.published.slice(0, post.published.length).slice(0, 16) &&
    !first.text.startsWith(post.text.slice(0, 40))
  );
}

function readConversation(page: ForumPage, choices: Choice[], title: string | null): PlacedPost[] {
  const replies = eachOnce(choices.flatMap((choice) => withoutStrangers(readPosts(page, choice))));
  replies.sort((a, b) => a.body.index - b.body.index);
  if (replies.length === 0) return [];
  const { start } = replies[0];
  const headline = findHeadline(page.outline, title, start);
  const opening = headline && findOpeningPost(page, headline, start);
  const opened = opening ? readPosts(page, { frames: [opening], isInside: false }) : [];
  return [...opened.filter((one) => isPostOfItsOwn(one, replies[0].post)), ...replies];
}

function readLonePosts(page: ForumPage, title: string | null): PlacedPost[] {
  const headline = findHeadline(page.outline, title, page.outline.parts.length);
  const frames = headline ? findLonePosts(page, headline) : [];
  if (frames.length === 0 || forumSigns(page, frames[0].body) < 2) return [];
  return eachOnce(frames.flatMap((frame) => readPosts(page, { frames: [frame], isInside: false })));
}

/** The posts of a forum's thread, or the comments under an article. Null for a page that has neither. */
export function readThread(input: PageInput, options: ReadOptions = {}): Thread | null {
  const document = withNothingSwallowed(openPage(input, options));
  const outline = new Outline(document);
  const page = new ForumPage(outline, languageOf(document));
  const choices = choosePosts(page);
  if (choices.length === 0 && !mayBeForum(page)) return null;
  const title = readPageTitle(document);
  const placed = choices.length === 0 ? readLonePosts(page, title) : readConversation(page, choices, title);
  if (placed.length === 0) return null;
  const next = findNextPage(
    outline,
    placed.map(({ body }) => body),
  );
  const log = new SourceLog(options.explain);
  for (const [at, { post, places }] of options.explain ? placed.entries() : []) {
    for (const [field, [part, detail]] of Object.entries(places)) {
      if (!part || post[field as keyof Post] === null) continue;
      const node = detail ? outline.elementOf(part) : outline.store.handle<Node>(part.node);
      log.note(`posts[${at}].${field}`, { node, origin: detail ? "attribute" : "text", detail });
    }
  }
  const headline = options.explain ? findHeadline(outline, title, placed[0].body.index) : undefined;
  if (title !== null && headline && outline.textOf(headline).includes(title))
    log.note("title", { node: outline.store.handle<Node>(headline.node), origin: "text" });
  if (next !== null) log.note("nextPage", { node: next.element, origin: "attribute", detail: "href" });
  return log.attachTo({ title, posts: placed.map(({ post }) => post), nextPage: next?.url ?? null });
}
