import { decodeHtml, LimitError, sniffEncoding } from "@tagmill/tree";
import type { CDPSession } from "playwright-core";
import { BrokenConnectionError } from "../errors.js";
import type { Settings } from "../options.js";
import { withoutLogin } from "../snapshot/addresses.js";

/** A document's response, held back from the browser. */
export interface HeldResponse {
  requestId: string;
  request: { url: string };
  responseStatusCode?: number;
  responseHeaders?: { name: string; value: string }[];
}

const NO_DOCUMENT = new Set([204, 205, 301, 302, 303, 304, 307, 308]);

/** The label of a `<meta>` that comes so early and so plainly that the browser is sure to take it. */
function plainLabelIn(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 1024).replace(/<!--.*?(?:-->|$)|<script.*/gis, "");
  return /<meta\s+(?:http-equiv=["']?content-type\b[^>]*?)?charset=["']?([\w-]+)[^>]*>/i.exec(start)?.[1];
}

/**
 * Lets a document through, labelled with the encoding in which `parse` would read it. Left alone, the browser takes
 * unlabelled UTF-8 for windows-1252. Only the top document is refused when its label lies.
 */
export async function labelEncoding(
  session: CDPSession,
  { requestId, request, responseStatusCode: responseCode, responseHeaders = [] }: HeldResponse,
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
  const isCounted = headerOf("content-encoding") === "" && headerOf("transfer-encoding") === "";
  if (isTop && isCounted && base64Encoded && bytes.length < Number(headerOf("content-length"))) {
    throw new BrokenConnectionError(withoutLogin(request.url));
  }
  // Without a type, whether it is a page at all is the browser's to say.
  if (type === "" && !/^\s*</.test(bytes.toString("utf8", 0, 512).replace(/^\ufeff/, ""))) return asItIs();
  const httpCharset = /;\s*charset=["']?([^\s;,"']+)/i.exec(type)?.[1];
  const encoding =
    isTop && responseCode < 400
      ? decodeHtml(bytes, { encoding: given, httpCharset }).encoding
      : sniffEncoding(bytes, { httpCharset });
  // Only of a response that is left alone does the browser tell whether it broke off.
  if (type !== "" && encoding.toLowerCase() === (httpCharset ?? plainLabelIn(bytes))?.toLowerCase()) return asItIs();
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
