import type { Region } from "../blocks/cut-page.js";
import { type FirstImpression, HOPELESS } from "./first-impression.js";

/** What is judged as a whole: an element with several blocks, or a series of records. */
export interface Zone {
  /** The innermost element with just these blocks, or the one around the series. */
  region: Region;
  firstBlock: number;
  endBlock: number;
  /** Its number among the survey's series, or -1. */
  series: number;
}

export interface Zones {
  /** Those that might hold content. Elements come first, each before those inside it. */
  all: Zone[];
  /** By region: the number of the zone with the same blocks, or -1. */
  ofRegion: Int32Array;
  /** By series: the number of its zone, or -1. */
  ofSeries: Int32Array;
}

export function findZones(impression: FirstImpression): Zones {
  const { page, series } = impression.evidence.survey;
  const { regions } = page;
  const all: Zone[] = [];
  const add = (region: Region, firstBlock: number, endBlock: number, series: number): number =>
    impression.density(firstBlock, endBlock) > HOPELESS ? all.push({ region, firstBlock, endBlock, series }) - 1 : -1;
  const ofRegion = new Int32Array(regions.length).fill(-1);
  for (let index = 0; index < regions.length; index++) {
    const region = regions[index];
    const next = index + 1 < regions.length ? regions[index + 1] : null;
    if (region.blockCount < 2 || (next?.parent === region && next.blockCount === region.blockCount)) continue;
    const zone = add(region, region.firstBlock, region.endBlock, -1);
    for (let at: Region | null = region; at?.blockCount === region.blockCount; at = at.parent)
      ofRegion[at.index] = zone;
  }
  const ofSeries = Int32Array.from(series, ({ parent, firstBlock, endBlock }, at) =>
    add(parent, firstBlock, endBlock, at),
  );
  return { all, ofRegion, ofSeries };
}
