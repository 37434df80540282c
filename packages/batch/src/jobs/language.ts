import { Failure } from "../failure.js";
import type { OptionDefinition } from "../options/option.js";

/** The library reads only the first 350 bytes that it is given, so it is asked about several parts of a text. */
const SAMPLES = { most: 7, length: 350 };

export const LANGUAGE: OptionDefinition = {
  name: "language",
  type: "list",
  placeholder: "codes",
  description: "keep only pages whose text is in one of these languages, such as en,zh",
};

export interface LanguageJudge {
  /** The ISO 639-1 code of the language that most of the text is in, or null if it cannot be told. */
  detect(text: string): string | null;
  accepts(language: string | null): boolean;
}

function samplesOf(text: string): string[] {
  const count = Math.min(Math.max(Math.floor(text.length / SAMPLES.length), 1), SAMPLES.most);
  const share = Math.floor(text.length / count);
  return Array.from({ length: count }, (_, at) => text.slice(at * share, (at + 1) * share));
}

/** The library has one code for both forms of Norwegian, and the older one for Filipino. */
const SYNONYMS: Record<string, string> = { nb: "no", nn: "no", fil: "tl" };

/**
 * Loads the detector. `wanted` are language tags, of which only the first part counts; with none, any language will do.
 */
export async function loadLanguageJudge(wanted: string[] = []): Promise<LanguageJudge> {
  const { eld } = await import("eld/extrasmall");
  const known = Object.values(eld.info().Languages);
  const codes = wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).map((code) => SYNONYMS[code] ?? code);
  const unknown = codes.find((code) => !known.includes(code));
  if (unknown !== undefined) throw new Failure(`--language cannot tell "${unknown}"; it knows ${known.join(", ")}`);
  return {
    detect(text) {
      const votes = new Map<string, number>();
      for (const result of samplesOf(text).map((sample) => eld.detect(sample))) {
        if (result.isReliable()) votes.set(result.language, (votes.get(result.language) ?? 0) + 1);
      }
      return [...votes].sort(([, one], [, other]) => other - one)[0]?.[0] ?? null;
    },
    accepts: (language) => codes.length === 0 || (language !== null && codes.includes(language)),
  };
}
