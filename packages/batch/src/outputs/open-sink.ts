import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Program } from "../job.js";
import type { Observer } from "../observer.js";
import { packingOf } from "../printing/formats.js";
import type { Batch } from "../tasks/batch.js";
import { isStandardOutput, writing } from "../writing/descriptor.js";
import { lock } from "../writing/lock.js";
import { openFileSink } from "./file-sink.js";
import { FolderSink } from "./folder-sink.js";
import { checkPacking } from "./shared-output.js";
import type { KnownInputs, Sink } from "./sink.js";
import { openStreamSink } from "./stream-sink.js";

async function locked(output: string, lockPath: string, open: () => Promise<Sink>): Promise<Sink> {
  const unlock = await lock(output, lockPath);
  try {
    const sink = await open();
    return {
      claim: (page) => sink.claim(page),
      write: (outcome) => sink.write(outcome),
      close: (isComplete) => sink.close(isComplete).finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** The files and folders that a batch writes, which are no part of a folder of inputs. */
export function outputPathsOf({ output, outputDir }: Batch): string[] {
  if (outputDir !== undefined) return [outputDir];
  return isStandardOutput(output) ? [] : [output, `${output}.lock`];
}

export async function openSink(batch: Batch, program: Program, known: KnownInputs, observer: Observer): Promise<Sink> {
  const { output, outputDir } = batch;
  if (outputDir !== undefined) {
    await writing(outputDir, () => mkdirSync(outputDir, { recursive: true }));
    return locked(outputDir, join(outputDir, "_lock"), () => FolderSink.open(outputDir, batch, known, observer));
  }
  checkPacking(packingOf(output), batch.task);
  if (isStandardOutput(output)) return openStreamSink(batch, program, observer);
  const existing = await writing(output, () => statSync(output, { throwIfNoEntry: false }));
  if (existing && !existing.isFile()) return openStreamSink(batch, program, observer);
  return locked(output, `${output}.lock`, () => openFileSink(output, batch, program, known, observer));
}
