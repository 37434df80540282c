import { Failure } from "../failure.js";
import { join } from "./chunks.js";
import { readHeaderBlock } from "./header-block.js";

/** The head of an HTTP response as an archive stores it. */
export interface StoredResponse {
  status: number;
  fields: Map<string, string>;
  /** Where its body starts in the record. */
  bodyStart: number;
}

const NEWLINE = 0x0a;
const LONGEST_SIZE_LINE = 4096;
const SIZE_LINE = /^([\da-f]+)[ \t]*(?:;.*)?\r?\n$/i;

/** The final response, past any such as "103 Early Hints". */
export function readResponseHead(block: Buffer): StoredResponse {
  for (let bodyStart = 0; ; ) {
    const head = readHeaderBlock(block.subarray(bodyStart));
    const status = Number(/^HTTP\/\S+ +(\d{3})/.exec(head?.firstLine ?? "")?.[1]);
    if (!head || !status) throw new Failure("the record holds no HTTP response");
    bodyStart += head.length;
    if (status >= 200 || status === 101) return { status, fields: head.fields, bodyStart };
  }
}

/** Whether a Content-Range leaves out some of the page. */
export function isPartial(status: number, contentRange = ""): boolean {
  const whole = /^bytes 0-(\d+)\/(\d+)$/i.exec(contentRange);
  return status === 206 && !(whole && Number(whole[1]) + 1 === Number(whole[2]));
}

function lineAt(bytes: Buffer, start: number): string {
  const line = bytes.subarray(start, start + LONGEST_SIZE_LINE);
  return line.toString("latin1", 0, line.indexOf(NEWLINE) + 1 || line.length);
}

/** Undoes the chunked coding, without its trailers. */
function unchunk(body: Buffer): { bytes: Uint8Array; isCut: boolean } {
  const parts: Uint8Array[] = [];
  let at = 0;
  while (at < body.length) {
    const line = lineAt(body, at);
    const isLastLine = at + line.length === body.length;
    const size = Number.parseInt(SIZE_LINE.exec(isLastLine ? `${line.trimEnd()}\n` : line)?.[1] ?? "", 16);
    if (size === 0) return { bytes: join(parts), isCut: false };
    at += line.length;
    parts.push(body.subarray(at, at + size));
    at += size;
    if (body[at] === 0x0d) at++;
    if (Number.isNaN(size) || (at < body.length && body[at++] !== NEWLINE)) {
      throw new Failure("the response's chunked coding is damaged");
    }
  }
  return { bytes: join(parts), isCut: true };
}

/** The body, still in its Content-Encoding, and whether the response itself shows that some of it is missing. */
export function readResponseBody(block: Buffer, response: StoredResponse): { bytes: Uint8Array; isCut: boolean } {
  const { status, fields, bodyStart } = response;
  const body = block.subarray(bodyStart);
  const isRange = isPartial(status, fields.get("content-range"));
  const isChunked = /chunked/i.test(fields.get("transfer-encoding") ?? "");
  // Some archives store the decoded body under the original headers.
  if (isChunked && SIZE_LINE.test(lineAt(body, 0))) {
    const { bytes, isCut } = unchunk(body);
    return { bytes, isCut: isCut || isRange };
  }
  return { bytes: body, isCut: isRange || (!isChunked && Number(fields.get("content-length")) > body.length) };
}
