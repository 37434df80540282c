import type { OptionDefinition } from "@tagmill/batch/internal";
import { overlaySvg, segment } from "@tagmill/renderer";
import { LimitError } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import type { Command } from "commander";
import { addExamples, addOptions, valuesOf } from "../../arguments/options.js";
import { writeOutput } from "../../output.js";
import { addPageOptions, PageCommand } from "./page-command.js";

interface Options {
  granularity: number;
  overlay?: string;
}

const OPTIONS: OptionDefinition[] = [
  {
    name: "granularity",
    type: "integer",
    placeholder: "n",
    description: "from 1 (the page whole) to 10 (every paragraph)",
    default: 6,
    minimum: 1,
    maximum: 10,
  },
  {
    name: "overlay",
    type: "string",
    placeholder: "file",
    description: "draw the blocks on the page, as PNG, or as SVG for a name in .svg",
  },
  {
    name: "format",
    type: "string",
    placeholder: "format",
    description: "the form of the output",
    choices: ["json"],
    default: "json",
  },
];

export default function define(command: Command): void {
  command
    .description("Divide a page into a hierarchy of visual blocks, and write them as JSON.")
    .argument("<url|snapshot>", "a URL, a file, a snapshot from `render --format json`, or - for standard input");
  addOptions(command, OPTIONS);
  addPageOptions(command);
  addExamples(command, [
    "tagmill segment https://example.com/ --overlay blocks.png",
    "tagmill segment examples/layout.snapshot.json --granularity 9",
  ]);
  command.action((input: string) => {
    const { granularity, overlay } = valuesOf<Options>(command, OPTIONS);
    return PageCommand.run(command, overlay, async (job) => {
      const snapshot = await job.snapshotOf(input, { screenshot: overlay !== undefined });
      const root = segment(snapshot, { granularity });
      if (overlay !== undefined) {
        const picture = /\.svg$/i.test(overlay)
          ? overlaySvg(snapshot, root)
          : await job.renderer.overlay(snapshot, root, { timeout: job.remaining });
        await writeOutput(overlay, picture);
      }
      const json = JSON.stringify(root, null, 2);
      const { outputSize } = storeOf(snapshot).limits;
      if (json.length > outputSize) throw new LimitError("outputSize", outputSize);
      return json;
    });
  });
}
