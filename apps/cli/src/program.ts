import { Command } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./commands/registry.js";
import { describeReadingCommand, toJob } from "./framework/command-line.js";
import { runJob } from "./framework/run-job.js";

const HELP = `
An input is a file (also .gz), a folder, a WARC file, an http(s) URL, or standard input (- or none).

Examples:
  tagmill extract page.html
  tagmill extract https://example.com/story --format text
  tagmill extract crawl.warc.gz --format json -o pages.jsonl
  tagmill tree --help

Exit codes: 0 done, 1 nothing found (--exit-status) or something to mend (--check), 2 error,
3 timed out, 4 some pages of a batch failed.`;

/** The command line, in which only the command that `words` name is loaded. */
export async function createProgram(words: string[]): Promise<Command> {
  const program = new Command("tagmill")
    .description("Turns real-world HTML into trees, typed data and clean text.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "tagmill:")) })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", HELP);
  const wanted = words[0] === "help" ? words[1] : words[0];
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary).description(summary);
    if (name !== wanted) continue;
    const { default: definition } = await load();
    if ("define" in definition) {
      definition.define(command);
      continue;
    }
    describeReadingCommand(command, definition).action(async () => {
      process.exitCode = await runJob(await toJob(command, definition));
    });
  }
  return program;
}
