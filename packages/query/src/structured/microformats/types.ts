import type { NamedLists } from "../../json/named-lists.js";

export interface MicroformatImage {
  value: string;
  alt: string;
}

export interface MicroformatHtml {
  value: string;
  html: string;
}

export type MicroformatValue = string | MicroformatImage | MicroformatHtml | Microformat;

export interface Microformat {
  type: string[];
  properties: NamedLists<MicroformatValue>;
  id?: string;
  children?: Microformat[];
  /** On an item that is a property of another. */
  value?: string | MicroformatImage;
  html?: string;
}

export interface RelUrl {
  rels: string[];
  text?: string;
  title?: string;
  type?: string;
  media?: string;
  hreflang?: string;
}

/** The canonical JSON of microformats 2. */
export interface Microformats {
  items: Microformat[];
  rels: NamedLists<string>;
  "rel-urls": Record<string, RelUrl>;
}

/** How a property is read: as plain text, a URL, a date and time, or embedded HTML. */
export type Prefix = "p" | "u" | "dt" | "e";

export interface Property {
  prefix: Prefix;
  name: string;
  /** The classic root that a classic property's element is taken to have if it names none. */
  impliedRoot?: string;
  /** Whether the value is the last part of the link's path, as for `rel=tag`. */
  isTag?: boolean;
}
