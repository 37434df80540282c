import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { bare } from "./plain-text.js";

/** A short name that ends in "net", "forum", "blog" or the like. */
const CJK_SITE_NAME =
  /^[^\s，、：！？_|-]{2,10}(?<!上|联|聯|电|電|落|入|断|斷)(?:[网網]站?|论坛|論壇|博客|部落格|ブログ|掲示板|ホームページ|公式サイト)$/;

export interface Site {
  /** The name that the page declares. */
  name: string | null;
  /** Whether a text is the site's name, as declared or as its host name spells it. */
  isNamedBy(text: string): boolean;
}

export function readSiteName(declared: Declared, data: LinkedData, url: string): Site {
  const names = [declared.meta("og:site_name"), data.siteName, declared.meta("application-name", "sitename")].filter(
    (name): name is string => name !== undefined && name.length < 100 && !/^https?:/.test(name),
  );
  const labels = (/^https?:\/\/(?:www\d?\.)?([^/:?#]+)/i.exec(url)?.[1] ?? "").split(".");
  const hostNames = labels
    .slice(0, -1)
    .filter((label) => !/^(?:co|com|org|gov|ac|blog|docs|news|forums?|shop|en)$/.test(label));
  const spellings = new Set([...names, ...hostNames, labels.join(""), labels.slice(-2).join("")].map(bare));
  spellings.delete("");
  return {
    name: names[0] ?? null,
    isNamedBy(text) {
      const spelling = bare(text);
      return (
        CJK_SITE_NAME.test(text) ||
        spellings.has(spelling) ||
        spellings.has(spelling.replace(/^(?:the|www)/, "")) ||
        spellings.has(`the${spelling}`)
      );
    },
  };
}
