import { createHash } from "node:crypto";
import type { Task } from "../tasks/task.js";
import { toVersion1 } from "../tasks/version-1.js";

/** The fields of `Reading` that may change between the runs of one batch, since no page's output depends on them. */
const MAY_CHANGE = ["timeout", "headers", "perHost", "retries", "rate", "maxPages"];

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

function sortedEntries(values: object, leftOut: string[] = []): [string, unknown][] {
  return Object.entries(values)
    .filter(([name, value]) => value !== undefined && !leftOut.includes(name))
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/**
 * A digest of what decides the pages' output. Options that were not given are not in it, so new ones change nothing.
 */
export function fingerprintOf({ request, reading, dedupe, hasProvenance }: Task): string {
  const render = reading.render && sortedEntries(reading.render, ["sandbox"]);
  const settings = { ...reading, render, dedupe: dedupe || undefined, hasProvenance: hasProvenance || undefined };
  return digestOf([request.job, sortedEntries(request.options), request.format, sortedEntries(settings, MAY_CHANGE)]);
}

/** The digest that a journal of version 1 has for the same task. A task that needs a later option has none. */
export function version1FingerprintOf({ request, reading, dedupe, hasProvenance }: Task): string | undefined {
  const { url, encoding, render, ...later } = reading;
  if (dedupe || hasProvenance || sortedEntries(later, MAY_CHANGE).length > 0) return undefined;
  const { command, operands, options } = toVersion1(request);
  const rendering = render && sortedEntries(render, ["sandbox"]);
  return digestOf([command, operands, sortedEntries(options), request.format, url, encoding, rendering]);
}
