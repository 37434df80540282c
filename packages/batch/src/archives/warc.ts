import { LimitError } from "@tagmill/tokenizer";
import { AsyncIterReader, LimitReader } from "warcio";
import { describeError, Failure } from "../failure.js";
import type { Input } from "../input.js";
import { join } from "./chunks.js";
import { charsetOf, isHtmlType, looksLikeHtml } from "./media-types.js";
import type { Opened } from "./open.js";

// warcio's readers do the buffering and the chunked coding. Its parser is not used: it never returns from a truncated
// record, reads on past one whose HTTP headers have no end, and takes any text for an archive.

const MOST_HEADER_BYTES = 1024 * 1024;
const TRUNCATED = "the archive is truncated";

type Headers = Map<string, string>;
type Reader = Pick<LimitReader, "readline">;

/** The header lines up to a blank one, by lower-case name. Undefined if the blank line never comes. */
async function readHeaders(reader: Reader): Promise<Headers | undefined> {
  const headers: Headers = new Map();
  let name = "";
  for (let left = MOST_HEADER_BYTES; left > 0; ) {
    const line = await reader.readline(left);
    if (!line.endsWith("\n")) break;
    if (line === "\r\n" || line === "\n") return headers;
    left -= line.length;
    if (line[0] === " " || line[0] === "\t") {
      headers.set(name, `${headers.get(name)} ${line.trim()}`.trim());
      continue;
    }
    const colon = line.indexOf(":");
    name = line.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    headers.set(name, line.slice(colon + 1).trim());
  }
  return undefined;
}

/** The next record's headers and content, or undefined at the end of the archive. */
async function nextRecord(reader: AsyncIterReader, isFirst: boolean): Promise<[Headers, LimitReader] | undefined> {
  let line: string;
  do line = await reader.readline(64);
  while (line === "\r\n" || line === "\n");
  if (line === "") return undefined;
  if (!/^WARC\/\d\.\d+\r?\n/.test(line)) {
    if (isFirst) throw new Failure("this is not a WARC file");
    throw new Failure(/^[WARC/\d.\r]+$/.test(line) ? TRUNCATED : "the archive is damaged: a record's length is wrong");
  }
  const headers = await readHeaders(reader);
  if (!headers) throw new Failure(TRUNCATED);
  const length = headers.get("content-length") ?? "";
  if (!/^\d+$/.test(length)) throw new Failure("the archive is damaged: a record has no length");
  return [headers, new LimitReader(reader, Number(length))];
}

/** Reads to the end of a record, keeping the bytes only if they are wanted. */
async function finishRecord(content: LimitReader, keep: boolean): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const part of content) if (keep) parts.push(part);
  if (content.limit > 0) throw new Failure(TRUNCATED);
  return join(parts);
}

/** What a response record holds: a page, an error, or something to skip. */
async function readResponse(warc: Headers, content: LimitReader, pageSize: number): Promise<Partial<Input>> {
  const status = /^HTTP\/\S+ +(\d{3})/.exec(await content.readline(MOST_HEADER_BYTES))?.[1];
  const http = status && (await readHeaders(content));
  if (!status || !http) return { error: "the record holds no HTTP response" };
  const type = http.get("content-type") || warc.get("warc-identified-payload-type") || "";
  if (status[0] !== "2" || (type !== "" && !isHtmlType(type))) return { skipped: true };
  if (content.limit > pageSize)
    return type ? { error: new LimitError("pageSize", pageSize).message } : { skipped: true };

  let bytes: Uint8Array = await finishRecord(content, true);
  const contentEncoding = http.get("content-encoding");
  try {
    // Some archives store the decoded body under the original header.
    if (
      /chunked/i.test(http.get("transfer-encoding") ?? "") &&
      /^[\da-f]+[\r ;]/i.test(String.fromCharCode(...bytes.subarray(0, 18)))
    ) {
      bytes = await new AsyncIterReader([bytes], null, true).readFully();
    }
  } catch {
    return { error: "the response's chunked coding is damaged" };
  }
  if (type === "" && !contentEncoding && !looksLikeHtml(bytes)) return { skipped: true };
  return { bytes, contentEncoding, httpCharset: charsetOf(type) };
}

/** The responses of a WARC file. A fault in the archive becomes one last input, with an error. */
export async function* archivePages(
  archive: Input,
  open: () => Promise<Opened>,
  pageSize: number,
): AsyncGenerator<Input> {
  let opened: Opened | undefined;
  let index = 0;
  try {
    opened = await open();
    const reader = new AsyncIterReader(opened.chunks, null);
    for (; ; index++) {
      const [warc, content] = (await nextRecord(reader, index === 0)) ?? [];
      if (!warc || !content) return;
      // WARC 1.0 showed the address in angle brackets, and wget writes it so.
      const source = warc.get("warc-target-uri")?.replace(/^<(.*)>$/, "$1") ?? "";
      const isResponse = warc.get("warc-type") === "response";
      const isHttp = /^https?:/i.test(source) || /^application\/http/i.test(warc.get("content-type") ?? "");
      const response = isResponse && isHttp ? await readResponse(warc, content, pageSize) : { skipped: true };
      await finishRecord(content, false);
      if (!isResponse) continue;
      const record = `${archive.source}#${index}`;
      const url = URL.canParse(source) ? source : undefined;
      yield { ...response, source: source || record, url, record, archiveShare: opened.share() };
    }
  } catch (error) {
    const place = index > 0 ? `, after ${index} whole ${index === 1 ? "record" : "records"}` : "";
    yield { source: archive.source, error: describeError(error) + place };
  } finally {
    await opened?.chunks.return?.();
  }
}
