import { Failure } from "../failure.js";
import { startOf, whyNotHtml } from "../signatures.js";

export type Compression = "gzip" | "zstd";

export function compressionOf(head: Uint8Array): Compression | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return "gzip";
  // A file may open with a skippable frame, as for a dictionary.
  return /^(?:\(\xb5\/\xfd|[P-_]\*M\x18)/.test(startOf(head)) ? "zstd" : undefined;
}

export function isArchive(head: Uint8Array): boolean {
  return /^WARC\/\d\.\d+\r?\n/.test(startOf(head));
}

export function refuseOtherTypes(head: Uint8Array): void {
  const reason = whyNotHtml(head);
  if (reason) throw new Failure(reason);
}

export function isHtmlType(contentType: string): boolean {
  return /^\s*(?:text\/html|application\/xhtml\+xml)\s*(?:[;,]|$)/i.test(contentType);
}

/** For a response that has no Content-Type. */
export function looksLikeHtml(head: Uint8Array): boolean {
  return /<(?:!doctype html|html|head|body|title)[\s>]/i.test(startOf(head));
}

export function startsWithMarkup(head: Uint8Array): boolean {
  return /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|!--|\?xml|[a-z]+\d?[\s>])/i.test(startOf(head));
}

/** A feed, a drawing or other XML that is not a page. */
export function isXmlType(mediaType: string): boolean {
  return /^\s*[\w.-]+\/(?:[\w.-]+\+)?xml\b/i.test(mediaType) && !isHtmlType(mediaType);
}

/** Whether a Content-Type names markup, or leaves it open. */
export function mayBeMarkup(mediaType: string): boolean {
  return /^\s*(?:$|text\/html|[\w.-]+\/(?:[\w.-]+\+)?xml\b|[\w*]+\/(?:unknown|\*))/i.test(mediaType);
}

/** Refuses a response that says it is JSON, a script or the like, unless it is plain to see that it is mislabelled. */
export function refuseOtherMediaType(mediaType: string, head: Uint8Array): void {
  const isVague = /^\s*(?:text\/plain|\w+\/(?:octet-stream|(?:x-)?gzip|zstd))\b/i.test(mediaType);
  if (mayBeMarkup(mediaType) || head.length === 0) return;
  if (startsWithMarkup(head) && (isVague || looksLikeHtml(head))) return;
  throw new Failure(
    `this is not HTML but ${mediaType.split(";")[0].trim()}; to read it as HTML all the same, add --html`,
  );
}

export function charsetOf(contentType: string): string | undefined {
  return /;\s*charset=["']?([^\s;,"']+)/i.exec(contentType)?.[1];
}

export function isXmlName(name: string): boolean {
  return /\.(?:xml|xhtml|rss|atom|rdf|opml|svg)(?:\.gz)?$/i.test(name);
}
