import { createHash } from "node:crypto";
import { LimitError } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { describeError } from "../failure.js";
import type { Input } from "../input.js";
import type { PageOutput, Program } from "../job.js";
import { loadPage } from "../page/load-page.js";
import type { LoadedPage } from "../page/page.js";
import { stringifyJson } from "../printing/json.js";
import type { Layout } from "../printing/layout.js";
import type { Data } from "../writing/descriptor.js";
import { checksumOf } from "./checksum.js";
import { marksOf, type Yield } from "./outcome.js";
import type { Task } from "./task.js";

export interface CompiledTask {
  task: Task;
  program: Program;
  layout: Layout;
}

/** Pages with the same content have the same digest, however their white space differs. */
function digestOf({ content, text, rows, value }: PageOutput, page: LoadedPage): string {
  const isStreamed = rows !== undefined && !Array.isArray(rows);
  const compared = content ?? text ?? (isStreamed ? page.html : stringifyJson(rows ?? value));
  return createHash("sha256").update(compared.replace(/\s+/g, " ").trim()).digest("base64url").slice(0, 22);
}

async function bodyOf(input: Input, output: PageOutput, { task, layout }: CompiledTask): Promise<Data> {
  const { outputSize } = resolveLimits(task.request.limits);
  let body: Data = "";
  for await (const part of layout.page(input, output)) {
    body = typeof part === "string" ? body + part : part;
    if (body.length > outputSize) throw new LimitError("outputSize", outputSize);
  }
  return body;
}

/** Runs a program on one page, as a worker does. */
export async function produce(input: Input, compiled: CompiledTask): Promise<Yield> {
  const { task, program } = compiled;
  const { follow } = task.reading;
  let links: Yield["links"];
  try {
    const page = await loadPage(input, task.reading, task.request.limits, { takesAnyText: program.takesAnyText });
    const checksum = checksumOf(input, page);
    // Before the job, which may edit the document, or fail on a page whose links are sound.
    if (follow !== undefined) links = (await import("./links.js")).linksOf(page, follow, task.request.limits);
    const output = await program.run(page);
    const body = output.omitted ? undefined : await bodyOf(input, output, compiled);
    const marks = marksOf(output, input);
    if (task.dedupe && marks.found && output.content !== "") marks.digest = digestOf(output, page);
    const closing = task.concludes ? program.finish?.(output.tally ?? {}) : undefined;
    return { body, marks, notes: closing ? [...(output.notes ?? []), ...closing] : output.notes, checksum, links };
  } catch (error) {
    return { error: describeError(error), fault: error instanceof LimitError ? "limit" : "page", links };
  }
}
