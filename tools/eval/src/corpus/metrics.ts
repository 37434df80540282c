import type { Rendering } from "./rendering.js";
import type { LabelledPage } from "./sets.js";

export interface Answer {
  text: string;
  title?: string | null;
  author?: string | null;
  published?: string | null;
  /** Needed only for a page of a manual. */
  rendering?: Rendering;
}

export interface Overlap {
  hits: number;
  wanted: number;
  found: number;
}

export type Field = "title" | "author" | "published";

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
export const collapse = (text: string): string => text.replace(/\s+/g, " ").trim();
const words = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Words, with each Chinese or Japanese character a word of its own. */
export function tokens(text: string): string[] {
  return words(text.replace(/[\u3040-\u30ff\u4e00-\u9fff]/g, " $& "));
}

function shingles(text: string): string[] {
  const all = tokens(text);
  return Array.from({ length: all.length && Math.max(1, all.length - 3) }, (_, at) => all.slice(at, at + 4).join(" "));
}

function bagOverlap(wanted: string[], found: string[]): Overlap {
  const left = new Map<string, number>();
  for (const item of wanted) left.set(item, (left.get(item) ?? 0) + 1);
  let hits = 0;
  for (const item of found) {
    const count = left.get(item);
    if (!count) continue;
    left.set(item, count - 1);
    hits++;
  }
  return { hits, wanted: wanted.length, found: found.length };
}

export function overlapOf(page: LabelledPage, text: string): Overlap {
  const { metric, text: truth = "", with: kept = [], without: dropped = [] } = page;
  if (metric === "words") return bagOverlap(words(truth.toLowerCase()), words(text.toLowerCase()));
  if (metric === "shingles") return bagOverlap(shingles(truth), shingles(text));
  const flat = collapse(text);
  const present = (phrases: string[]): number => phrases.filter((phrase) => flat.includes(collapse(phrase))).length;
  return { hits: present(kept), wanted: kept.length, found: present(kept) + present(dropped) };
}

export function f1Of({ hits, wanted, found }: Overlap): number {
  return (2 * hits) / (wanted + found || 1);
}

export interface Scored {
  page: LabelledPage;
  overlap: Overlap;
}

/** The mean of the pages' F1; for phrases, F1 over all of them together. */
export function setF1(rows: Scored[]): number {
  if (rows[0].page.metric !== "snippets") return mean(rows.map((row) => f1Of(row.overlap)));
  const total = (key: keyof Overlap): number => sum(rows.map((row) => row.overlap[key]));
  return f1Of({ hits: total("hits"), wanted: total("wanted"), found: total("found") });
}

export function isWrong({ overlap }: Scored): boolean {
  return f1Of(overlap) < 0.5;
}

function plainField(field: Field, value: string | string[] | null | undefined): string {
  const text = [value ?? ""].flat().join(" ");
  if (field === "published") return text.slice(0, 10);
  const all = words(text.toLowerCase());
  if (field === "title") return all.join(" ");
  const names = [...new Set(all)].filter((word) => !/^(?:by|von|and|und)$/.test(word));
  return names.sort().join(" ");
}

/** Among the pages that have a label for the field, the share whose answer matches it. */
export function fieldAccuracy(rows: { page: LabelledPage; answer: Answer }[], field: Field): number {
  const labelled = rows.filter(({ page }) => plainField(field, page[field]));
  return mean(
    labelled.map((row) => Number(plainField(field, row.answer[field]) === plainField(field, row.page[field]))),
  );
}
