import { isomorphicDecode, isomorphicEncode } from "@exodus/bytes/encoding.js";
import program from "chardetng-wasm/dist/chardetng_wasm_bg.wasm?url&inline";
import { EncodingError } from "./encoding-error.js";

/** What chardetng, Firefox's detector, exports. Its own JavaScript only loads under webpack. */
interface Chardetng {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  __wbindgen_free(address: number, size: number): void;
  __wbg_encodingdetector_free(detector: number): void;
  encodingdetector_new(): number;
  /** Frees the bytes. */
  encodingdetector_feed(detector: number, address: number, size: number, isLast: boolean): void;
  /** Writes the address and size of a name to `answer`. */
  encodingdetector_guess(answer: number, detector: number, domain: 0, domainSize: 0, allowsUtf8: boolean): void;
}

/** How many bytes are judged, from the first that tells encodings apart. A stream holds back as many. */
export const SAMPLE_SIZE = 1 << 20;
/** The letters before an accented one tell its language. */
export const LEAD_IN = 8;
const ANSWER_SIZE = 8;
const ESCAPE = 0x1b;
/** Left out of the sample: the detector takes "£10" for the Polish "Ł10". */
const POUND_SIGN = /(?<![\x80-\xff])\xa3(?=\d)/g;

let chardetng: Chardetng | undefined;

function load(): Chardetng {
  try {
    const code = isomorphicEncode(atob(program.slice(program.indexOf(",") + 1))) as Uint8Array<ArrayBuffer>;
    const __wbindgen_throw = (): never => {
      throw new EncodingError("the encoding detector failed");
    };
    const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw } };
    return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports as unknown as Chardetng;
  } catch (cause) {
    throw new EncodingError(
      "the page's encoding must be guessed, which needs WebAssembly, and that cannot be compiled here; " +
        "name the encoding with the `encoding` option (--encoding)",
      { cause },
    );
  }
}

/** How many bytes at the start are the same text in every encoding that a `<meta>` can name. */
export function plainLength(bytes: Uint8Array): number {
  let at = 0;
  while (at < bytes.length && bytes[at] <= 0x7f && bytes[at] !== 0 && bytes[at] !== ESCAPE) at++;
  return at;
}

export function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = plainLength(bytes);
  return bytes.subarray(Math.max(0, start - LEAD_IN), start + SAMPLE_SIZE);
}

/** The standard's name for the likeliest encoding other than UTF-8. */
export function detectLegacyEncoding(bytes: Uint8Array): string {
  chardetng ??= load();
  const sample = isomorphicEncode(isomorphicDecode(sampleOf(bytes)).replace(POUND_SIGN, " "));
  const detector = chardetng.encodingdetector_new();
  const input = chardetng.__wbindgen_malloc(sample.length);
  new Uint8Array(chardetng.memory.buffer).set(sample, input);
  // Never as the last bytes: a page that was cut inside a character would rule its own encoding out.
  chardetng.encodingdetector_feed(detector, input, sample.length, false);
  const answer = chardetng.__wbindgen_malloc(ANSWER_SIZE);
  chardetng.encodingdetector_guess(answer, detector, 0, 0, false);
  const [address, size] = new Uint32Array(chardetng.memory.buffer, answer, 2);
  const name = isomorphicDecode(new Uint8Array(chardetng.memory.buffer, address, size));
  chardetng.__wbindgen_free(address, size);
  chardetng.__wbindgen_free(answer, ANSWER_SIZE);
  chardetng.__wbg_encodingdetector_free(detector);
  return name;
}
