import { Failure, type OptionDefinition, OUTPUT_OPTION } from "@tagmill/batch/internal";
import { annotate, saveSnapshot } from "@tagmill/renderer";
import type { Command } from "commander";
import { addExamples, addOptions, valuesOf } from "../../arguments/options.js";
import { writeOutput } from "../../output.js";
import { addPageOptions, PageCommand } from "./page-command.js";

interface Options {
  format?: "html" | "json";
  output?: string;
  screenshot?: string;
}

const OPTIONS: OptionDefinition[] = [
  {
    name: "format",
    type: "string",
    placeholder: "format",
    description: "annotated HTML (the default), or a snapshot",
    choices: ["html", "json"],
  },
  { name: "screenshot", type: "string", placeholder: "file", description: "also save a PNG of the whole page" },
];

export default function define(command: Command): void {
  command
    .description("Load a page in Chromium, and write it with every element's box, colours and font.")
    .argument("<url>", "a URL, a file, a saved snapshot, or - for standard input");
  addOptions(command, OPTIONS);
  addPageOptions(command);
  addExamples(command, [
    "tagmill render https://example.com/ --screenshot page.png",
    "tagmill render https://example.com/ --wait-for '#comments' --format json -o page.json",
    "tagmill render page.html --send 127.0.0.1:9000",
  ]);
  command.action((input: string) => {
    const { format, output = "", screenshot } = valuesOf<Options>(command, [...OPTIONS, OUTPUT_OPTION]);
    return PageCommand.run(command, screenshot, async (job) => {
      const snapshot = await job.snapshotOf(input, { screenshot: screenshot !== undefined });
      if (screenshot !== undefined) {
        if (!snapshot.screenshot) throw new Failure("a saved snapshot holds no screenshot; render the page itself");
        await writeOutput(screenshot, snapshot.screenshot);
      }
      const isJson = format === undefined ? /\.json(?:\.gz)?$/i.test(output) : format === "json";
      return isJson ? saveSnapshot(snapshot) : annotate(snapshot);
    });
  });
}
