import {
  BOUND_OPTIONS,
  createReading,
  Failure,
  INPUT_LIST_OPTION,
  isAnInput,
  JSON_LINES_OPTIONS,
  loadRunning,
  NETWORK_OPTIONS,
  PAGE_OPTIONS,
  RENDERING_OPTIONS,
  readLimits,
} from "@tagmill/batch/internal";
import type { Command } from "commander";
import { addOptions, typedOptions } from "../arguments/options.js";
import { warn } from "../terminal.js";

type Pages = ReturnType<Awaited<ReturnType<typeof loadRunning>>["loadPages"]>;

/** The inputs and their options, for a command that makes one thing out of several pages. */
export function addPageInputs(command: Command): void {
  command.argument("[input...]", "files, folders, WARC files or URLs");
  addOptions(command, [INPUT_LIST_OPTION, ...PAGE_OPTIONS, ...BOUND_OPTIONS, ...JSON_LINES_OPTIONS], "Input:");
  addOptions(command, NETWORK_OPTIONS, "Network:");
  addOptions(command, RENDERING_OPTIONS, "Rendering:");
}

/** Such a command's pages, loaded on this thread. */
export async function* inputPages(command: Command, output: string | undefined): Pages {
  const typed = typedOptions(command);
  const names = { inputs: command.args, inputList: typed.inputList as string | undefined };
  const reading = createReading(typed);
  if (output !== undefined && (await isAnInput(output, names, reading)))
    throw new Failure(`${output} is one of the inputs`);
  const { loadPages } = await loadRunning();
  yield* loadPages(names, reading, readLimits(typed), warn);
}
