import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detectLegacyEncoding } from "./detector.js";
import { EncodingError } from "./encoding-error.js";
import { complaintAbout, tally } from "./garbling.js";
import { type DecodeOptions, Labels } from "./labels.js";

export interface DecodedHtml {
  text: string;
  /** The standard's name for the encoding, such as `Shift_JIS`. */
  encoding: string;
}

/**
 * The text of bytes that are valid UTF-8 throughout, which nearly all are, and which then need no other look. Node's
 * decoder is a third faster on a stream than on a whole.
 */
function validUtf8(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function labelsOf(bytes: Uint8Array, options: DecodeOptions): Labels {
  const labels = new Labels(options);
  labels.write(bytes, true);
  return labels;
}

/** The sniffer's default. The detector is not asked about UTF-8, which it rules out for a single stray byte. */
export function defaultEncoding(bytes: Uint8Array, validText = validUtf8(bytes)): string {
  if (validText === undefined) {
    const { decoded, failed } = tally(bytes, legacyHookDecode(bytes, "utf-8"));
    return failed > decoded ? detectLegacyEncoding(bytes) : "UTF-8";
  }
  // ISO-2022-JP is all ASCII, and so valid UTF-8.
  return validText.length === bytes.length && validText.includes("\x1b$") ? detectLegacyEncoding(bytes) : "UTF-8";
}

/** The standard's encoding sniffing, with no bound on how late `<meta>` comes, and a detector's guess as the default. */
export function sniffEncoding(bytes: Uint8Array, options: DecodeOptions = {}): string {
  return labelsOf(bytes, options).encoding ?? defaultEncoding(bytes);
}

/** Turns a page's bytes into text, and refuses a page whose label would garble it. */
export function decodeHtml(bytes: Uint8Array, options: DecodeOptions = {}): DecodedHtml {
  const labels = labelsOf(bytes, options);
  const validText = (labels.encoding ?? "UTF-8") === "UTF-8" ? validUtf8(bytes) : undefined;
  const encoding = labels.encoding ?? defaultEncoding(bytes, validText);
  const isValid = encoding === "UTF-8" && validText !== undefined;
  const text = isValid ? validText : legacyHookDecode(bytes, encoding);
  const complaint = complaintAbout({ bytes, text, encoding, isValid }, labels);
  if (complaint !== undefined) throw new EncodingError(complaint);
  return { text, encoding };
}
