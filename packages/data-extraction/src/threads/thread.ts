import type { Explained } from "../page/sources.js";

/** One message of a thread, or one comment. A missing value is null. */
export interface Post {
  /** Without its signature and buttons. Empty for a post of only a picture. */
  text: string;
  markdown: string;
  author: string | null;
  authorUrl: string | null;
  /** ISO 8601, as precise as the page gives it. Null for "3 days ago", which only the day of reading could complete. */
  published: string | null;
  /** The date as it is written. */
  dateText: string | null;
  /** The post's own address. */
  url: string | null;
}

/** Plain data that keeps nothing of the page alive. */
export interface Thread extends Explained {
  title: string | null;
  /** In the order of the page, so a reply follows what it answers. */
  posts: Post[];
  nextPage: string | null;
}
