import lzString from "lz-string";
import { QUERY_KINDS, type Queries } from "../views/query-view.js";
import { SAMPLES, type Sample } from "./samples.js";
import { VIEWS, type ViewName } from "./views.js";

export interface Example {
  html: string;
  /** The sample that `html` is, if it is one. */
  sample?: Sample;
  view: ViewName;
  queries: Queries;
}

/** A link cannot be read or written. */
export class LinkError extends Error {}

const VERSION = "1";
/** Longer links get cut by mail and chat programs. The bound also limits what a link can expand to. */
const LONGEST_FRAGMENT = 8000;
const LONGEST_SOURCE = 100_000;
const TOO_LONG = `This example is too large for a link, which holds ${LONGEST_FRAGMENT.toLocaleString("en")} characters after compression.`;

export function writeFragment({ html, sample, view, queries }: Example): string {
  if (html.length > LONGEST_SOURCE) throw new LinkError(TOO_LONG);
  const fields = new URLSearchParams({ v: VERSION, view });
  if (view === "query") {
    fields.set("kind", queries.kind);
    fields.set("query", queries[queries.kind]);
  }
  if (sample) fields.set("sample", sample.id);
  // The closing mark shows whether the link arrived whole.
  else fields.set("html", `${lzString.compressToEncodedURIComponent(html)}.z`);
  const fragment = fields.toString();
  if (fragment.length > LONGEST_FRAGMENT) throw new LinkError(TOO_LONG);
  return fragment;
}

function unpack(packed: string): string {
  let cause: unknown;
  try {
    const html = packed.endsWith(".z") ? lzString.decompressFromEncodedURIComponent(packed.slice(0, -2)) : null;
    if (typeof html === "string") return html;
  } catch (error) {
    cause = error;
  }
  throw new LinkError("This link is damaged or was cut short.", { cause });
}

/** Null for a fragment that holds no example. */
export function readFragment(fragment: string): Example | null {
  const fields = new URLSearchParams(fragment);
  if (!fields.has("v")) return null;
  if (fields.get("v") !== VERSION) throw new LinkError("This link was made by another version of the demo.");
  if (fragment.length > LONGEST_FRAGMENT) throw new LinkError(TOO_LONG);
  const sample = SAMPLES.find(({ id }) => id === fields.get("sample"));
  const view = (Object.keys(VIEWS) as ViewName[]).find((name) => name === fields.get("view")) ?? "article";
  const kind = (Object.keys(QUERY_KINDS) as Queries["kind"][]).find((name) => name === fields.get("kind"));
  const { queries } = sample ?? SAMPLES[0];
  return {
    html: sample?.html ?? unpack(fields.get("html") ?? ""),
    sample,
    view,
    queries: kind ? { ...queries, kind, [kind]: fields.get("query") ?? "" } : queries,
  };
}
