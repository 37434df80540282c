import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import type { Site } from "./site-name.js";
import type { Surroundings } from "./surroundings.js";

/** Where a page's author and dates are looked for, and what is already known of it. */
export interface Sources {
  declared: Declared;
  data: LinkedData;
  around: Surroundings;
  site: Site;
  language: string | null;
  url: string;
  isChinese: boolean;
  /** Whether the page is worth searching to its end. In a shop or a listing, what lies far down is someone else's. */
  isArticle: boolean;
}
