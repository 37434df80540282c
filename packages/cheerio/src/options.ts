import type { Limits } from "@tagmill/tree";
import type { Element } from "./nodes/node-types.js";

/** The settings under `xml`, which in cheerio are those of htmlparser2. */
export interface HTMLParser2Options {
  /** With `false`, markup is read as HTML that nothing repairs: no element is added or moved. */
  xmlMode?: boolean;
  /** With `false`, references are neither read nor written, so text passes through as it is. */
  decodeEntities?: boolean;
  /** With `"utf8"`, characters outside ASCII are written as they are. XML mode ignores that. */
  encodeEntities?: boolean | "utf8";
  lowerCaseTags?: boolean;
  lowerCaseAttributeNames?: boolean;
  recognizeCDATA?: boolean;
  recognizeSelfClosing?: boolean;
  withStartIndices?: boolean;
  withEndIndices?: boolean;
  emptyAttrs?: boolean;
  selfClosingTags?: boolean;
}

export interface CheerioOptions {
  xml?: HTMLParser2Options | boolean;
  /** The same as `xml: true`. */
  xmlMode?: boolean;
  /** The address against which `prop("href")` and `prop("src")` resolve. */
  baseURI?: string | URL;
  /** Ids and classes match in any letter case. */
  quirksMode?: boolean;
  /** Pseudo-classes of your own: a selector that each stands for, or a test. */
  pseudos?: Record<string, string | ((element: Element, argument?: string | null) => boolean)>;
  /** By default `<noscript>` holds text, as in a browser that runs scripts. */
  scriptingEnabled?: boolean;
  sourceCodeLocationInfo?: boolean;
  limits?: Partial<Limits>;
}

/** The options of one call, with those under `xml` brought to the top. */
export interface InternalOptions extends HTMLParser2Options, CheerioOptions {
  _useHtmlParser2?: boolean;
}

export function mergeOptions(base: InternalOptions, given?: CheerioOptions | null): InternalOptions {
  if (!given) return base;
  const options: InternalOptions = { ...base, ...given };
  const { xml } = options;
  if (xml) Object.assign(options, { xmlMode: true }, xml === true ? null : xml);
  if (xml || options.xmlMode) options._useHtmlParser2 = true;
  return options;
}
