import { LimitError } from "@tagmill/tokenizer";
import type { Opened } from "../archives/open.js";
import { describeError, Failure } from "../failure.js";
import { type Input, isUrl } from "../input.js";
import type { Reading } from "../reading.js";
import { byteLines } from "./byte-lines.js";
import { asUtf8, decodeText } from "./text-file.js";

/** A line may be this many times as long as the largest page, for its escapes and its other fields. */
const LINE_ALLOWANCE = 3;

export function isJsonLinesName(word: string): boolean {
  return /\.(?:jsonl|ndjson)(?:\.gz|\.zst)?$/i.test(isUrl(word) ? word.replace(/[?#].*/s, "") : word);
}

/** The field of that name or, failing that, the one that a path such as `response.body` leads to. */
function fieldOf(row: Record<string, unknown>, name: string): unknown {
  if (Object.hasOwn(row, name)) return row[name];
  return name.split(".").reduce<unknown>((value, step) => (value as typeof row | undefined)?.[step], row);
}

function whyNotARow(line: string): string {
  if (!line.startsWith("{")) return "this line is not a JSON object";
  if (/\}\r\s*\{/.test(line)) return "these lines end in a carriage return alone; save them with line feeds";
  if (/\}\s*,$/.test(line)) return "this line ends in a comma, which JSON Lines do not have";
  return line.endsWith("}") ? "this line is not valid JSON" : "this line is not whole JSON; it may have been cut short";
}

function parseRow(line: string): Record<string, unknown> {
  try {
    if (line.startsWith("{")) return JSON.parse(line);
  } catch {
    // The parser's own message quotes the page.
  }
  throw new Failure(whyNotARow(line));
}

/** The page on one line, or undefined if the line is blank. */
function readLine(line: Uint8Array, { htmlField = "html", urlField = "url" }: Reading): Partial<Input> | undefined {
  const text = decodeText(line).trim();
  if (text === "") return undefined;
  const row = parseRow(text);
  const [html, address] = [fieldOf(row, htmlField), fieldOf(row, urlField)];
  const url = typeof address === "string" && URL.canParse(address) ? address : undefined;
  const place = url === undefined ? {} : { source: url, url };
  if (typeof html === "string") {
    // Whatever the page declares, it has been decoded already.
    return { ...place, bytes: Buffer.from(html), encoding: "utf-8", truncated: row.truncated === true || undefined };
  }
  if (html !== undefined) return { ...place, error: `the field "${htmlField}" is not a string` };
  const fields = Object.keys(row).slice(0, 20).join(", ");
  return { ...place, error: `there is no field "${htmlField}"; give --html-field with one of: ${fields}` };
}

/** The pages of JSON Lines. A bad line costs only itself, and a fault in the file becomes one last input. */
export async function* jsonLinesPages(
  file: Input,
  open: () => Promise<Opened>,
  reading: Reading,
  pageSize: number,
): AsyncGenerator<Input> {
  let opened: Opened | undefined;
  let number = 0;
  try {
    opened = await open();
    for await (const { line } of byteLines(asUtf8(opened.chunks), LINE_ALLOWANCE * pageSize)) {
      if (number === 0 && /^\s*\[/.test(Buffer.from(line?.subarray(0, 16) ?? []).toString())) {
        throw new Failure("this is one JSON array, not JSON Lines; `jq -c '.[]'` makes them from it");
      }
      const record = `${file.source}#${++number}`;
      let page: Partial<Input> | undefined;
      try {
        if (!line) throw new LimitError("pageSize", pageSize);
        page = readLine(line, reading);
      } catch (error) {
        page = { error: describeError(error) };
      }
      if (page) yield { source: record, ...page, record, archiveShare: opened.share() };
    }
  } catch (error) {
    yield { source: file.source, error: describeError(error) + (number > 0 ? `, after line ${number}` : "") };
  } finally {
    await opened?.chunks.return?.();
  }
}
