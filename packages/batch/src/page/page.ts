import type { DecodedHtml, Document, ParseOptions } from "@tagmill/tree";
import type { Syntax } from "@tagmill/tree/internal";
import type { WarcPlace } from "../input.js";

/** One page of a file, an archive or a site. */
export interface Page {
  /** The path or URL that names the page in output and messages. */
  readonly source: string;
  /** The address that its links resolve against. */
  readonly url: string | null;
  readonly html: string;
  /** Whether it is known to have been cut short. */
  readonly truncated: boolean;
  /** Where it lies in its archive. */
  readonly warc: WarcPlace | null;
}

/** A page as a job sees it, which decodes and parses only what the job asks for. */
export interface LoadedPage extends Page {
  /** The file that holds exactly `bytes`. A compressed, fetched, piped, archived or rendered page has none. */
  readonly path?: string;
  /** The page after decompression. Empty when it is rendered, or when the program `streams`. */
  readonly bytes: Uint8Array;
  /** By `--xml` and `--html`, or else by its media type and root element. */
  readonly syntax: Syntax;
  /** The page's text, and the encoding that it was read in. */
  decode(): DecodedHtml;
  /** Parses the page; without options, only once. Under `--render` this is the browser's tree, whatever the options. */
  document(options?: ParseOptions): Document;
  /** The page's text as it arrives. It can be read once. */
  chunks(): AsyncIterable<string>;
  /** What the program's `learnSite` gave for this page's site, if anything. */
  siteData(): unknown;
}
