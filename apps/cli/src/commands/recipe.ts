import {
  about,
  Failure,
  formatForOutput,
  formatOptionOf,
  type LoadedPage,
  loadJob,
  loadRecipeJob,
  OUTPUT_OPTION,
  optionsOf,
} from "@tagmill/batch/internal";
import type { Command } from "commander";
import { addExamples, addOptions, typedOptions, valuesOf } from "../arguments/options.js";
import { writeOutput } from "../output.js";
import { addPageInputs, inputPages } from "./page-inputs.js";

/** An example that cannot be read would shift the values of those after it, so it is an error. */
async function readExamples(command: Command, output: string | undefined, most: number): Promise<LoadedPage[]> {
  const pages: LoadedPage[] = [];
  for await (const { source, page, error } of inputPages(command, output)) {
    if (error !== undefined) throw about(source, new Failure(error));
    if (page) pages.push(page);
    // One too many is enough for the error, however large the folder is.
    if (pages.length > most) break;
  }
  return pages;
}

export default async function define(command: Command): Promise<void> {
  const [job, { recipeText }] = await Promise.all([loadJob("recipe"), loadRecipeJob()]);
  const options = [...optionsOf(job), formatOptionOf(job), OUTPUT_OPTION];
  command.description(job.description ?? "");
  addOptions(command, options);
  addPageInputs(command);
  addExamples(command, job.examples);
  command.action(async () => {
    const { output, format, ...given } = valuesOf<{ example: string[]; format: string; output?: string }>(
      command,
      options,
    );
    const chosen =
      typedOptions(command).format === undefined ? (formatForOutput(output ?? "", job.formats) ?? format) : format;
    await job.compile({ job: "recipe", options: given, format: chosen, limits: {} });
    await writeOutput(output, recipeText(await readExamples(command, output, given.example.length), given, chosen));
  });
}
