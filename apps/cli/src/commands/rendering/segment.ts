import { Failure } from "@tagmill/batch/internal";
import { overlaySvg, segment } from "@tagmill/renderer";
import { LimitError } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import type { PlainCommand } from "../../framework/definition.js";
import { addExamples, addOptions } from "../../framework/options.js";
import { writeOutput } from "../../output/destination.js";
import { addPageOptions, PageCommand } from "./page-command.js";

interface Options {
  granularity: number;
  overlay?: string;
}

function level(word: string): number {
  if (/^(?:[1-9]|10)$/.test(word)) return Number(word);
  throw new Failure("Give a whole number from 1 to 10.");
}

export default {
  define(command) {
    command
      .description("Divide a page into a hierarchy of visual blocks, and write them as JSON.")
      .argument("<url|snapshot>", "a URL, a file, a snapshot from `render --format json`, or - for standard input");
    addOptions(command, [
      {
        flags: "--granularity <n>",
        description: "from 1 (the page whole) to 10 (every paragraph)",
        default: 6,
        parse: level,
      },
      { flags: "--overlay <file>", description: "draw the blocks on the page, as PNG, or as SVG for a name in .svg" },
      { flags: "--format <format>", description: "the form of the output", choices: ["json"], default: "json" },
    ]);
    addPageOptions(command);
    addExamples(command, [
      "tagmill segment https://example.com/ --overlay blocks.png",
      "tagmill segment examples/layout.snapshot.json --granularity 9",
    ]);
    command.action((input: string, { granularity, overlay }: Options) =>
      PageCommand.run(command, overlay, async (job) => {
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
      }),
    );
  },
} satisfies PlainCommand;
