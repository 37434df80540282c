import { DEFAULT_LIMITS, LimitError, type Limits, LineIndex } from "@tagmill/tokenizer";
import { keepShapes, NameTable, resolveLimits } from "@tagmill/tokenizer/internal";
import { MendLog } from "../nesting/mend-log.js";
import { type Repair, RepairLog } from "../repair-log.js";
import { EditWriter } from "./edit-writer.js";
import { applyEdits, type Edit } from "./edits.js";
import { pairTags } from "./pair-tags.js";
import { type SplitOptions, Uncrosser } from "./uncross.js";

export interface NormalizeOptions {
  dropComments?: boolean;
  /** Leave out the copies of a split element that would hold nothing. */
  dropEmptyCopies?: boolean;
  /** Leave stray end tags and unclosed elements as they are, as in a header or footer that another file completes. */
  keepUnpaired?: boolean;
  /** Read `<noscript>` as text, as a browser that runs scripts does. By default it holds markup. */
  scripting?: boolean;
  limits?: Partial<Limits>;
}

export interface Normalized {
  /** The mended text. */
  html: string;
  /** What was mended, in the order of the input. The list is made when it is first read. */
  readonly repairs: Repair[];
  /** The changes that turn the input into `html`. */
  edits: Edit[];
  /** Whether anything was wrong. End tags that the standard lets authors omit do not count. */
  needsMending: boolean;
}

/** Mends HTML by the `split` policy, and leaves everything else as it was written. */
export function normalize(html: string, options: NormalizeOptions = {}): Normalized {
  if (typeof html !== "string") {
    throw new TypeError("normalize takes a string; decode bytes with decodeHtml from @tagmill/normalizer/decode");
  }
  keepShapes(specimens);
  const settings = { ...options, limits: resolveLimits(options.limits) };
  if (html.length > settings.limits.pageSize) throw new LimitError("pageSize", settings.limits.pageSize);
  // A byte order mark stays in the output, but is neither text nor a column.
  const skipped = html[0] === "\ufeff" ? 1 : 0;
  const page = html.slice(skipped);
  const edits = findEdits(page, settings);
  if (skipped > 0) for (const edit of edits) shift(edit, skipped);
  let repairs: Repair[] | undefined;
  return {
    html: applyEdits(html, edits),
    get repairs(): Repair[] {
      repairs ??= edits.length === 0 ? [] : findRepairs(page, settings, skipped);
      return repairs;
    },
    edits,
    needsMending: edits.some((edit) => !edit.optional),
  };
}

function specimens(): unknown {
  const options = { limits: DEFAULT_LIMITS };
  const chain = pairTags("<b>", new NameTable(), options);
  return new Uncrosser(chain, new EditWriter(chain, options.limits), options);
}

function findEdits(page: string, options: SplitOptions, log?: MendLog): Edit[] {
  const { outputSize } = options.limits;
  const chain = pairTags(page, new NameTable(), options);
  const writer = new EditWriter(chain, options.limits);
  new Uncrosser(chain, writer, options, log).run();
  if (writer.length > outputSize) throw new LimitError("outputSize", outputSize);
  return writer.edits;
}

/** Mends the page a second time, which spares the first time all cost of a log. */
function findRepairs(page: string, options: SplitOptions, skipped: number): Repair[] {
  const repairs: Repair[] = [];
  findEdits(page, options, new MendLog(new RepairLog(new LineIndex(page), (repair) => repairs.push(repair))));
  for (const repair of repairs) repair.offset += skipped;
  return repairs.sort((a, b) => a.offset - b.offset);
}

function shift(edit: Edit, by: number): void {
  if (edit.type !== "delete") edit.at += by;
  if (edit.type === "insert") return;
  edit.start += by;
  edit.end += by;
}
