import { createHash } from "node:crypto";
import { PAGE_TYPES } from "@tagmill/content-extraction";
import {
  applyLexicon,
  BlockFeatures,
  ContextFeatures,
  Evidence,
  eachTypeWord,
  FEATURE_NAMES,
  type FeatureWriter,
  FirstImpression,
  type Lexicon,
  MARKUP_GROUPS,
  type Survey,
  surveyPage,
  Vocabulary,
  WORD_TABLES,
  ZoneFeatures,
} from "@tagmill/content-extraction/training";
import { parse } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { probePages } from "./probe-pages.js";

export type Pass = keyof typeof FEATURE_NAMES;

/** From 0 to 1, and always the same for one hash. */
const standIn = (hash: number): number => (Math.imul(hash, 0x9e3779b1) >>> 24) / 256;

/** Gives every word of a page a made-up weight, so that the rows depend on the code and not on a training. */
function standInLexicon(survey: Survey): Lexicon {
  const { words, markupWords } = survey.page;
  const known = new Set([
    ...words.items.subarray(0, words.length),
    ...markupWords.items.subarray(0, markupWords.length),
  ]);
  eachTypeWord(survey, (hash) => known.add(hash));
  const hashes = Int32Array.from(known);
  const vocabulary = (width: number, salt: number): Vocabulary => {
    const weightAt = (at: number): number => standIn(hashes[Math.floor(at / width) - 1] + salt + (at % width)) * 2 - 1;
    const weights = new Float32Array((hashes.length + 1) * width);
    return new Vocabulary(
      hashes,
      weights.map((_, at) => (at < width ? 0 : weightAt(at))),
    );
  };
  const [markup, text, ...groupMarkup] = [1, 2, ...MARKUP_GROUPS.map((_, at) => at + 10)].map((salt) =>
    vocabulary(1, salt),
  );
  return { markup, text, groupMarkup, types: vocabulary(PAGE_TYPES.length, 5) };
}

function rowsOf(writer: FeatureWriter, indexes: Iterable<number>): Float32Array[] {
  return Array.from(indexes, (index) => {
    const row = new Float32Array(writer.width + 1);
    return row.subarray(0, writer.write(index, row, 0));
  });
}

/** What each forest would be given on the probe pages, and the log-odds that its rows would start from. */
function probe(): { rows: Record<Pass, Float32Array[]>; priors: number[] } {
  const rows: Record<Pass, Float32Array[]> = { firstPass: [], zonePass: [], secondPass: [] };
  const priors: number[] = [];
  probePages().forEach((html, at) => {
    const survey = surveyPage(storeOf(parse(html)), at % 2 ? "https://forum.example.org/t/more-ferries/12" : null);
    if (survey === null) return;
    const evidence = new Evidence(survey, applyLexicon(survey, standInLexicon(survey)));
    const first = Float32Array.from(survey.page.blocks, ({ hash, region }) => standIn(hash + region.path));
    const zoning = new ZoneFeatures(new FirstImpression(evidence, first));
    const zoneChances = Float32Array.from(zoning.zones.all, ({ region }) => standIn(region.path));
    const context = new ContextFeatures(zoning, zoneChances);
    rows.firstPass.push(...rowsOf(new BlockFeatures(evidence), first.keys()));
    rows.zonePass.push(...rowsOf(zoning, zoneChances.keys()));
    rows.secondPass.push(...rowsOf(context, context.candidates()));
    priors.push(...zoning.zones.all.map((_, zone) => zoning.priorOf(zone)));
    priors.push(...context.candidates().map((index) => context.priorOf(index)));
  });
  return { rows, priors };
}

export function probeRows(): Record<Pass, Float32Array[]> {
  return probe().rows;
}

/**
 * A hash of what the feature code does: the features' names, its lists of words, and its rows for the probe pages.
 * Comments, formatting, renaming and a faster way to the same numbers leave it as it is.
 */
export function featureFingerprint(): string {
  const hash = createHash("sha1").update(JSON.stringify([FEATURE_NAMES, WORD_TABLES.map((table) => table.entries())]));
  const { rows, priors } = probe();
  for (const row of [...Object.values(rows).flat(), priors]) {
    // Rounded, because engines may differ in the last bit of `Math.exp`.
    hash.update(Int32Array.from(row, (value) => Math.round(value * 256)));
  }
  return hash.digest("hex").slice(0, 16);
}
