import { Failure } from "@tagmill/batch/internal";
import { annotate, saveSnapshot } from "@tagmill/renderer";
import type { PlainCommand } from "../../framework/definition.js";
import { addExamples, addOptions } from "../../framework/options.js";
import { writeOutput } from "../../output/destination.js";
import { addPageOptions, PageCommand } from "./page-command.js";

interface Options {
  format?: "html" | "json";
  output?: string;
  screenshot?: string;
}

export default {
  define(command) {
    command
      .description("Load a page in Chromium, and write it with every element's box, colours and font.")
      .argument("<url>", "a URL, a file, a saved snapshot, or - for standard input");
    addOptions(command, [
      {
        flags: "--format <format>",
        description: "annotated HTML (the default), or a snapshot",
        choices: ["html", "json"],
      },
      { flags: "--screenshot <file>", description: "also save a PNG of the whole page" },
    ]);
    addPageOptions(command);
    addExamples(command, [
      "tagmill render https://example.com/ --screenshot page.png",
      "tagmill render https://example.com/ --wait-for '#comments' --format json -o page.json",
      "tagmill render page.html --send 127.0.0.1:9000",
    ]);
    command.action((input: string, { format, output = "", screenshot }: Options) =>
      PageCommand.run(command, screenshot, async (job) => {
        const snapshot = await job.snapshotOf(input, { screenshot: screenshot !== undefined });
        if (screenshot !== undefined) {
          if (!snapshot.screenshot) throw new Failure("a saved snapshot holds no screenshot; render the page itself");
          await writeOutput(screenshot, snapshot.screenshot);
        }
        const isJson = format === undefined ? /\.json$/i.test(output) : format === "json";
        return isJson ? saveSnapshot(snapshot) : annotate(snapshot);
      }),
    );
  },
} satisfies PlainCommand;
