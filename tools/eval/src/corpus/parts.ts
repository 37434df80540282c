import { createHash } from "node:crypto";
import type { LabelledPage } from "./sets.js";

export const FOLDS = 5;

/** Puts every page of a site in the same one of `count` parts. */
export function partOf({ domain }: LabelledPage, count: number, purpose: string): number {
  return createHash("sha1").update(`${purpose} ${domain}`).digest().readUInt32LE() % count;
}

export function foldOf(page: LabelledPage): number {
  return partOf(page, FOLDS, "fold");
}
