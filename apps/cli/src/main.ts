import { ClosedPipe, describeError } from "@tagmill/batch/internal";
import { CommanderError } from "commander";
import { withRawNames } from "./arguments/words.js";
import { ExitCode, exitCodeOfError } from "./exit-code.js";
import { createProgram } from "./program.js";
import { warn } from "./terminal.js";

function report(error: unknown): ExitCode {
  if (error instanceof ClosedPipe) return ExitCode.Done;
  // Commander has already printed the help, the version or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.Done : ExitCode.Fault;
  warn(process.env.TAGMILL_DEBUG && error instanceof Error ? String(error.stack) : describeError(error));
  return exitCodeOfError(error);
}

export async function main(words: string[]): Promise<void> {
  try {
    await (await createProgram(words)).parseAsync(withRawNames(words), { from: "user" });
  } catch (error) {
    // At once, because fetches and reads that were started ahead may still be waiting.
    process.exit(report(error));
  }
}
