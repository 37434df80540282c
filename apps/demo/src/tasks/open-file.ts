import { whyNotHtml } from "@tagmill/batch/internal/signatures";
import { decodeHtml, EncodingError, parse } from "@tagmill/tree";
import { decodeXml, syntaxOf } from "@tagmill/tree/internal";

export interface EncodingChoice {
  encoding: string;
  usedFor: string;
  /** Some of the page's text as this encoding reads it. */
  preview: string;
}

/** `bytes` is an unpacked copy, which stays readable when the file is rewritten. */
export type OpenedFile =
  | { kind: "page"; text: string; encoding: string; bytes: Blob }
  | { kind: "question"; choices: EncodingChoice[]; bytes: Blob }
  | { kind: "snapshot"; json: string }
  | { kind: "workspace"; saved: unknown };

interface FileInput {
  file: Blob;
  encoding?: string;
  /** Offer the choices even if the file says what it is. */
  asks?: boolean;
}

const ENCODINGS = {
  "UTF-8": "Most pages",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-JP": "Japanese",
  "ISO-2022-JP": "Japanese",
  "EUC-KR": "Korean",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "ISO-8859-2": "Central European",
  "windows-1251": "Cyrillic",
  "KOI8-R": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
};
const MOST_MEBIBYTES = 32;
/** It holds a page and a snapshot, which JSON's escapes make longer. */
const MOST_WORKSPACE_MEBIBYTES = 256;
const PREVIEWED_BYTES = 200_000;

function choicesFor(bytes: Uint8Array): EncodingChoice[] {
  return Object.entries(ENCODINGS).map(([encoding, usedFor]) => {
    const page = parse(bytes.subarray(0, PREVIEWED_BYTES), { encoding });
    const text = `${page.title} ${page.body?.innerText ?? ""}`.replace(/\s+/g, " ").trim();
    // Encodings differ only outside ASCII.
    const start = Math.max(0, text.search(/[^\0-\x7f]/) - 16);
    return { encoding, usedFor, preview: text.slice(start, start + 80) };
  });
}

/** UTF-8, or UTF-16 with a byte order mark, as an editor may have saved it again. */
function savedText(bytes: Uint8Array): string {
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
}

const headOf = (bytes: Uint8Array): string => savedText(bytes.subarray(0, 200));

async function readBytes(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const reader = (isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const read = (): ReturnType<typeof reader.read> =>
    reader.read().catch((cause) => {
      throw isPacked ? new Error("its gzip data is damaged or was cut short", { cause }) : cause;
    });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let [size, most] = [0, MOST_MEBIBYTES];
  for (let next = await read(); !next.done; next = await read()) {
    if (size === 0 && headOf(next.value).includes('"tagmill-workspace"')) most = MOST_WORKSPACE_MEBIBYTES;
    chunks.push(next.value);
    size += next.value.length;
    if (size <= most * 2 ** 20) continue;
    await reader.cancel();
    throw new Error(`it is larger than the ${most} MiB that this page opens; the tagmill command reads more`);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Tagmill's own files are known by their content, whatever they are called. Null for what is not JSON. */
function openJson(bytes: Uint8Array): OpenedFile | null {
  const head = headOf(bytes);
  if (!/^\s*(?:\{\s*["}]|\[\s*[[{\]])/.test(head)) return null;
  const json = savedText(bytes);
  let saved: { format?: unknown };
  try {
    saved = JSON.parse(json);
  } catch (cause) {
    if (!/"tagmill-(?:workspace|snapshot)"/.test(head)) return null;
    throw new Error("it is damaged or was cut short", { cause });
  }
  if (saved.format === "tagmill-workspace") return { kind: "workspace", saved };
  if (saved.format === "tagmill-snapshot") return { kind: "snapshot", json };
  throw new Error("this is not HTML but JSON, and neither a saved workspace nor a Tagmill snapshot");
}

export async function openFile({ file, encoding, asks }: FileInput): Promise<OpenedFile> {
  const content = await readBytes(file);
  const refusal = content.length === 0 ? "it is empty" : whyNotHtml(content);
  if (refusal) throw new Error(refusal);
  const bytes = new Blob([content]);
  try {
    const decode = syntaxOf(content) === "xml" ? decodeXml : decodeHtml;
    if (!asks) return openJson(content) ?? { kind: "page", ...decode(content, { encoding }), bytes };
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
  }
  return { kind: "question", choices: choicesFor(content), bytes };
}
