import { realpathSync } from "node:fs";
import { type NormalizeOptions, normalize, type Repair } from "@tagmill/normalizer";
import { describeError, Failure } from "../../failure.js";
import type { Job, PageOutput, Request } from "../../job.js";
import type { LoadedPage } from "../../page/page.js";
import { oneLine } from "../../printing/controls.js";
import { writeAtomically } from "../../writing/atomic.js";
import { DROP_COMMENTS, SCRIPTING } from "../shared-options.js";
import { declareUtf8 } from "./declare-utf8.js";
import { editBytes } from "./edit-bytes.js";
import { unifiedDiff } from "./unified-diff.js";

interface Options extends Omit<NormalizeOptions, "limits"> {
  report?: boolean;
  check?: boolean;
  diff?: boolean;
  write?: boolean;
}

function isSameFile(first: string, second: string): boolean {
  try {
    return realpathSync(first) === realpathSync(second);
  } catch {
    return false;
  }
}

function logLines(source: string, repairs: Repair[]): string[] {
  return repairs.map(({ line, column, message }) => oneLine(`${source}:${line}:${column}: ${message}`));
}

async function mendInPlace(page: LoadedPage, bytes: Uint8Array): Promise<void> {
  if (page.path === undefined)
    throw new Failure("--write mends plain files only, not a pipe, URL, archive or .gz; use -o FILE");
  if (bytes === page.bytes) return;
  // One file that cannot be written is a fault of that page, and need not end the batch.
  await writeAtomically(page.path, bytes).catch((error: unknown) => Promise.reject(new Failure(describeError(error))));
}

async function run(page: LoadedPage, { options, format, limits }: Request<Options>): Promise<PageOutput> {
  const { report, check, diff, write } = options;
  if (page.syntax === "xml")
    throw new Failure("this is XML, which HTML's rules would damage; to mend it all the same, add --html");
  const decoded = page.decode();
  const mended = normalize(decoded.text, { ...options, limits });
  const log = report || check ? mended.repairs.filter(({ code }) => report || code !== "omitted-end-tag") : [];
  const verdict = { flagged: check && mended.needsMending, found: mended.needsMending };
  if (write) await mendInPlace(page, editBytes(page.bytes, decoded, mended));
  if (format === "json" || format === "jsonl") return { ...verdict, rows: log.map((repair) => ({ ...repair })) };
  const lines = logLines(page.source, log);
  if (format === "text") return { ...verdict, text: lines.map((line) => `${line}\n`).join("") };
  if (diff) {
    // The mark is part of the file's first line, and `patch` must find it there.
    const mark =
      decoded.encoding === "UTF-8" && Buffer.from("\ufeff").equals(page.bytes.subarray(0, 3)) ? "\ufeff" : "";
    const shown = mark ? normalize(mark + decoded.text, { ...options, limits }) : mended;
    return { ...verdict, text: unifiedDiff(oneLine(page.source), mark + decoded.text, shown), notes: lines };
  }
  const bytes = page.bytes.length > 0 ? editBytes(page.bytes, decoded, mended) : undefined;
  return {
    ...verdict,
    text: decoded.encoding === "UTF-8" ? mended.html : declareUtf8(mended.html),
    bytes,
    notes: lines,
  };
}

const normalizeJob: Job<Options> = {
  description:
    "Mends broken HTML by the split policy. All that needs no mending stays as written, in the file's own encoding.",
  formats: ["html", "text", "json", "jsonl", "diff"],
  options: [
    {
      name: "report",
      type: "boolean",
      description: "print the repairs as FILE:LINE:COLUMN: MESSAGE, or with --format json as JSON",
    },
    { name: "check", type: "boolean", description: "print what needs mending, and exit with 1 if anything does" },
    { name: "diff", type: "boolean", description: "print the mends as a unified diff" },
    {
      name: "write",
      short: "w",
      type: "boolean",
      description: "mend the files in place",
      needs: "files",
      conflicts: ["check"],
    },
    DROP_COMMENTS,
    {
      name: "dropEmptyCopies",
      type: "boolean",
      description: "leave out the copies of a split element that would hold nothing",
    },
    {
      name: "keepUnpaired",
      type: "boolean",
      description: "leave unpaired tags alone, as in a header or footer template",
    },
    SCRIPTING,
  ],
  examples: [
    "tagmill normalize old.html --diff",
    "tagmill normalize old.html -o mended.html --report",
    "tagmill normalize site/ --check",
    "tagmill normalize site/ --write",
  ],
  prepare(request, { inputs, output, outputDir, isFormatChosen }) {
    const { options } = request;
    const savesHtml = (output ?? outputDir) !== undefined && !options.check && !options.write;
    const printsLog = options.report || options.diff || request.format !== "html";
    if (options.write && (output ?? outputDir) !== undefined && !printsLog) {
      throw new Failure("give either --write, to mend in place, or a place for the mended copy");
    }
    if (options.diff && /^json/.test(request.format))
      throw new Failure("--diff cannot be written as JSON; --report can");
    if (options.diff) request.format = "diff";
    else if (
      options.check || options.write ? request.format === "html" : options.report && !isFormatChosen && !savesHtml
    ) {
      request.format = "text";
    }
    options.diff = request.format === "diff";
    options.report ||= request.format !== "html" && !options.diff && !options.check && !options.write;
    if (request.format !== "html" && output !== undefined && inputs.some((input) => isSameFile(input, output))) {
      throw new Failure(`-o would replace ${output} with a report about it; to mend it in place, use --write`);
    }
  },
  compile: (request) => ({
    exact: request.format !== "text",
    naming: request.format === "html" ? "heading" : "none",
    run: (page) => run(page, request),
  }),
};

export default normalizeJob;
