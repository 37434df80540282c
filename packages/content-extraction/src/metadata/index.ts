import { detach, noteShape } from "@tagmill/tokenizer/internal";
import { Document } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { imageAddress } from "../elements/addresses.js";
import { readAuthor } from "./author.js";
import { CJK } from "./cjk-names.js";
import { readDates } from "./dates.js";
import { Declared } from "./declared.js";
import { isAllHan, languageTag, withRegion } from "./language.js";
import { findLeadImage } from "./lead-image.js";
import { LinkedData } from "./linked-data.js";
import { readSiteName } from "./site-name.js";
import { Surroundings } from "./surroundings.js";
import { readTitle } from "./title.js";

/** What a page says about itself. Each value is null if the page does not say. */
export interface Metadata {
  /** Without the site's name. */
  title: string | null;
  /** Names only, several joined by ", ". */
  author: string | null;
  /** ISO 8601: a day, with its time and offset if the page gives them. */
  published: string | null;
  modified: string | null;
  /** A BCP 47 tag, such as `en` or `zh-CN`. */
  language: string | null;
  siteName: string | null;
  description: string | null;
  /** The address of the lead image. */
  image: string | null;
  canonicalUrl: string | null;
}

/** A slice keeps the whole page alive, and metadata can outlive it. */
function kept(value: string | null | undefined): string | null {
  return value ? detach(value) : null;
}

/** The title that `readMetadata` gives, without the cost of the rest. */
export function readPageTitle(document: Document): string | null {
  const declared = new Declared(document);
  const data = new LinkedData(declared.jsonLdHolder);
  const url = storeOf(document).url ?? declared.link("canonical") ?? declared.meta("og:url") ?? "";
  return kept(readTitle(declared, data, readSiteName(declared, data, url)).title);
}

/** Reads JSON-LD, meta tags, microdata, microformats and the visible byline. */
export function readMetadata(document: Document): Metadata {
  if (!(document instanceof Document)) throw new TypeError("readMetadata takes a document from parse()");
  const declared = new Declared(document);
  const data = new LinkedData(declared.jsonLdHolder);
  const address = (...written: (string | undefined)[]): string | null | undefined =>
    written.map((one) => (one ? imageAddress(one, declared.base) : null)).find(Boolean);
  const canonicalUrl = address(declared.link("canonical"), declared.meta("og:url"));
  const url = storeOf(document).url ?? canonicalUrl ?? "";
  const language = languageTag(
    declared.language,
    declared.meta("content-language", "og:locale", "dc.language", "language"),
    data.text("inLanguage"),
  );
  const site = readSiteName(declared, data, url);
  const { title, headline, siteName } = readTitle(declared, data, site);
  const around = new Surroundings(
    declared.store,
    headline,
    CJK.test(title ?? "") || /^(?:zh|ja|ko)/.test(language ?? ""),
  );
  const isChinese = /^zh/.test(language ?? "") || (!/^(?:ja|ko)/.test(language ?? "") && isAllHan(title ?? ""));
  const isArticle = data.isArticle || declared.meta("og:type") === "article";
  const sources = noteShape({
    declared,
    data,
    around,
    site,
    language: withRegion(language, url),
    url: canonicalUrl ?? url,
    isChinese,
    isArticle,
  });
  const { published, modified } = readDates(sources);
  return {
    title: kept(title),
    author: kept(readAuthor({ ...sources, isArticle: isArticle || published !== null })),
    published: kept(published),
    modified: kept(modified),
    language: kept(language),
    siteName: kept(site.name ?? siteName),
    description: kept(
      declared.meta("og:description", "description", "twitter:description", "dc.description") ??
        data.text("description"),
    ),
    image: kept(
      address(
        declared.meta("og:image", "og:image:secure_url", "og:image:url"),
        declared.meta("twitter:image", "twitter:image:src"),
        data.image,
        declared.link("image_src"),
        declared.meta("image", "thumbnail"),
      ) ?? findLeadImage(around, declared.base),
    ),
    canonicalUrl: kept(canonicalUrl),
  };
}
