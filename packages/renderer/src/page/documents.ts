import { decodeHtml, LimitError, sniffEncoding } from "@tagmill/tree";
import type { CDPSession } from "playwright-core";
import type { Settings } from "../options.js";

/** A document's response, held back from the browser. */
export interface HeldResponse {
  requestId: string;
  responseStatusCode?: number;
  responseHeaders?: { name: string; value: string }[];
}

const NO_DOCUMENT = new Set([204, 205, 301, 302, 303, 304, 307, 308]);

/**
 * Lets a document through, labelled with the encoding in which `parse` would read it. Left alone, the browser takes
 * unlabelled UTF-8 for windows-1252. Only the top document is refused when its label lies.
 */
export async function labelEncoding(
  session: CDPSession,
  { requestId, responseStatusCode: responseCode, responseHeaders = [] }: HeldResponse,
  isTop: boolean,
  { encoding: given, limits }: Settings,
): Promise<unknown> {
  const headerOf = (wanted: string): string =>
    responseHeaders.findLast(({ name }) => name.toLowerCase() === wanted)?.value ?? "";
  const asItIs = (): Promise<unknown> => session.send("Fetch.continueRequest", { requestId });
  const type = headerOf("content-type");
  if (responseCode === undefined || NO_DOCUMENT.has(responseCode) || !/^\s*(?:text\/html|$)/i.test(type)) {
    return asItIs();
  }
  if (isTop && Number(headerOf("content-length")) > limits.pageSize) throw new LimitError("pageSize", limits.pageSize);
  const { body, base64Encoded } = await session.send("Fetch.getResponseBody", { requestId });
  const bytes = Buffer.from(body, base64Encoded ? "base64" : "utf8");
  // Without a type, whether it is a page at all is the browser's to say.
  if (type === "" && !/^\s*</.test(bytes.toString("utf8", 0, 512).replace(/^\ufeff/, ""))) return asItIs();
  const httpCharset = /;\s*charset=["']?([^\s;,"']+)/i.exec(type)?.[1];
  const encoding =
    isTop && responseCode < 400
      ? decodeHtml(bytes, { encoding: given, httpCharset }).encoding
      : sniffEncoding(bytes, { httpCharset });
  if (encoding.toLowerCase() === httpCharset?.toLowerCase()) return asItIs();
  return session.send("Fetch.fulfillRequest", {
    requestId,
    responseCode,
    responseHeaders: [
      ...responseHeaders.filter(({ name }) => name.toLowerCase() !== "content-type"),
      { name: "content-type", value: `text/html; charset=${encoding}` },
    ],
    body: bytes.toString("base64"),
  });
}
