import { decodeHtml, EncodingError, parse } from "@tagmill/tree";

export interface EncodingChoice {
  encoding: string;
  usedFor: string;
  /** Some of the page's text as this encoding reads it. */
  preview: string;
}

export type OpenedFile = { text: string; encoding: string } | { choices: EncodingChoice[] };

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

export async function openFile({ file, encoding, asks }: FileInput): Promise<OpenedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (asks) return { choices: choicesFor(bytes) };
  try {
    return decodeHtml(bytes, { encoding });
  } catch (error) {
    if (error instanceof EncodingError) return { choices: choicesFor(bytes) };
    throw error;
  }
}
