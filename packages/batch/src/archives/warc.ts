import { LimitError } from "@tagmill/tokenizer";
import { describeError, Failure } from "../failure.js";
import type { Input } from "../input.js";
import { ByteWindow } from "./byte-window.js";
import { MOST_HEADER_BYTES } from "./header-block.js";
import { charsetOf, isHtmlType, looksLikeHtml } from "./media-types.js";
import type { Opened } from "./open.js";
import { readResponseBody, readResponseHead } from "./stored-response.js";
import { TRUNCATED, WarcReader, type WarcRecord } from "./warc-records.js";

/** These describe the crawl, and are in no count. */
const BOOKKEEPING = new Set(["warcinfo", "request", "metadata"]);
const SKIPPED = { skipped: true };

type Payload = Pick<Input, "bytes" | "contentEncoding" | "httpCharset" | "mediaType" | "truncated" | "skipped">;

/** The page in a record. It throws if the record is meant to hold one that cannot be read. */
function payloadOf({ fields, block, length }: WarcRecord, address: string, pageSize: number): Payload {
  const kind = fields.get("warc-type");
  const blockType = fields.get("content-type") ?? "";
  const isHttp = kind === "response" && (/^https?:/i.test(address) || /^application\/http/i.test(blockType));
  if (!isHttp && !(kind === "resource" || kind === "conversion")) return SKIPPED;
  const response = isHttp ? readResponseHead(block) : undefined;
  const declared = response ? response.fields.get("content-type") : blockType;
  const mediaType = declared || fields.get("warc-identified-payload-type") || "";
  const { status = 200, bodyStart = 0 } = response ?? {};
  const isAbsent = status >= 300 || status < 200 || (status !== 200 && length === bodyStart);
  if (isAbsent || (mediaType !== "" && !isHtmlType(mediaType))) return SKIPPED;
  if (length - bodyStart > pageSize) {
    if (mediaType === "") return SKIPPED;
    throw new LimitError("pageSize", pageSize);
  }
  const { bytes, isCut } = response ? readResponseBody(block, response) : { bytes: block, isCut: false };
  const contentEncoding = response?.fields.get("content-encoding");
  if (mediaType === "" && !contentEncoding && !looksLikeHtml(bytes)) return SKIPPED;
  const truncated = isCut || fields.has("warc-truncated") || fields.has("warc-segment-number");
  return { bytes, contentEncoding, mediaType, httpCharset: charsetOf(mediaType), ...(truncated && { truncated }) };
}

function afterRecords(count: number): string {
  return count > 0 ? `, after ${count} whole ${count === 1 ? "record" : "records"}` : "";
}

function inputOf(archive: Input, warcRecord: WarcRecord, index: number, pageSize: number): Input {
  const { offset, fields, fault } = warcRecord;
  // WARC 1.0 showed the address in angle brackets, and wget writes it so.
  const address = fields.get("warc-target-uri")?.replace(/^<(.*)>$/, "$1") ?? "";
  const [id = null, date = null] = [fields.get("warc-record-id"), fields.get("warc-date")];
  const place = { record: `${archive.source}#${index}`, warc: { file: archive.source, offset, id, date } };
  if (fault === TRUNCATED) return { ...place, source: archive.source, error: fault + afterRecords(index) };
  if (fault !== undefined) return { ...place, source: address || archive.source, error: `${fault}, at byte ${offset}` };
  const named = { ...place, source: address || place.record, url: URL.canParse(address) ? address : undefined };
  try {
    return { ...named, ...payloadOf(warcRecord, address, pageSize) };
  } catch (error) {
    if (error instanceof Failure || error instanceof LimitError) return { ...named, error: error.message };
    throw error;
  }
}

/** The records of a WARC file, each as a page, an error, or something to count as skipped. */
export async function* archivePages(
  archive: Input,
  open: () => Promise<Opened>,
  pageSize: number,
): AsyncGenerator<Input> {
  let opened: Opened | undefined;
  let index = 0;
  try {
    opened = await open();
    const reader = new WarcReader(new ByteWindow(opened.pieces), pageSize + MOST_HEADER_BYTES, opened.plainSize);
    for (let record = await reader.next(); record; record = await reader.next(), index++) {
      if (record.fault === undefined && BOOKKEEPING.has(record.fields.get("warc-type") ?? "")) continue;
      yield { ...inputOf(archive, record, index, pageSize), archiveShare: opened.share() };
    }
  } catch (error) {
    yield { source: archive.source, error: describeError(error) + afterRecords(index) };
  } finally {
    await opened?.pieces.return?.();
  }
}
