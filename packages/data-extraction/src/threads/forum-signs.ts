import { declaredKind } from "../page/declared-kind.js";
import type { Part } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";

const FORUM_ADDRESS =
  /forum|\bbbs|communit|discuss|\b(?:threads?|topics?|viewtopic|showthread|questions?|ans|boards?|groups?|talk|posts)\b|\/[trd]\/|\/item\?id=/i;
const FORUM_NAME = /forum|topic(?!s)|thread(?!ed)|question|answer|discussion|wpf|(?:^|\s)posts(?:$|\s)/i;
const BLOG_NAME = /entry-content|article[-_]?(?:body|content)|type-post/i;

export function mayBeForum({ outline }: ForumPage): boolean {
  return FORUM_ADDRESS.test(outline.document.URL) || declaredKind(outline) === "forum";
}

/** How many signs there are that a text is a member's post, and not an article with comments under it. */
export function forumSigns(page: ForumPage, body: Part): number {
  const { outline } = page;
  const kind = declaredKind(outline);
  if (kind === "forum") return 2;
  if (page.isNamed(body, BLOG_NAME, outline.parts[0], 4) || kind === "article") return 0;
  return (
    Number(FORUM_ADDRESS.test(outline.document.URL)) + Number(page.isNamed(body, FORUM_NAME, outline.parts[0], 10))
  );
}
