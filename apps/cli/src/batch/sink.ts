import { closeSync, openSync, statSync } from "node:fs";
import type { Input } from "@tagmill/batch/internal";
import type { Program } from "../framework/definition.js";
import type { Job } from "../framework/job.js";
import type { Verdict } from "../framework/verdict.js";
import { type Data, isStandardOutput, writeOutput, writing } from "../output/destination.js";
import { Layout } from "../output/layout.js";
import { writeFully } from "../output/terminal.js";
import { FileSink } from "./file-sink.js";
import { FolderSink } from "./folder-sink.js";
import type { Outcome } from "./outcome.js";

/** Where a batch's outcomes go, in order. */
export interface Sink {
  /** Whether an earlier run wrote this page. If so, the verdict has counted it. Ask once for each page. */
  claim(page: Input): boolean;
  write(outcome: Outcome): Promise<void>;
  close(): void;
}

/** Standard output, a device or a pipe: nothing to resume and nothing to lose. */
async function streamSink(output: string | undefined, layout: Layout): Promise<Sink> {
  const descriptor = isStandardOutput(output) ? undefined : await writing(output, () => openSync(output, "w"));
  const write = (data: Data): Promise<void> =>
    descriptor === undefined
      ? writeOutput(undefined, data)
      : writing(String(output), () => writeFully(descriptor, data));
  await write(layout.header());
  return {
    claim: () => false,
    write: ({ source, error, body = "" }) => write(error === undefined ? body : layout.error(source, error)),
    close: () => descriptor !== undefined && closeSync(descriptor),
  };
}

export async function openSink(job: Job, program: Program, verdict: Verdict): Promise<Sink> {
  const { output, outputDir } = job;
  if (outputDir !== undefined) return FolderSink.open(outputDir, job, verdict);
  const layout = await Layout.create(job.task, program);
  if (isStandardOutput(output)) return streamSink(output, layout);
  const existing = await writing(output, () => statSync(output, { throwIfNoEntry: false }));
  return existing && !existing.isFile() ? streamSink(output, layout) : FileSink.open(output, job, layout, verdict);
}
