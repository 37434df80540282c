import { JOBS, loadJob } from "@tagmill/batch/internal";
import { Command } from "commander";
import { version } from "../package.json";
import { describeJob, toBatch } from "./arguments/job-arguments.js";
import { PLAIN_COMMANDS } from "./commands/registry.js";
import { exitCodeOfSummary } from "./exit-code.js";
import { runJob } from "./running/run-job.js";

const HELP = `
An input is a file (also .gz), a folder, a WARC file, JSON Lines, an http(s) URL, or standard input (- or none).

Examples:
  tagmill extract page.html
  tagmill extract https://example.com/story --format text
  tagmill extract crawl.warc.gz --format json -o pages.jsonl
  tagmill tree --help

Exit codes: 0 done, 1 nothing found (--exit-status) or something to mend (--check), 2 error,
3 timed out, 4 some pages of a batch failed.`;

async function defineJob(command: Command): Promise<void> {
  const job = await loadJob(command.name());
  describeJob(command, job).action(async () => {
    const { quiet, exitStatus } = command.opts();
    process.exitCode = exitCodeOfSummary(await runJob(await toBatch(command, job), quiet), exitStatus);
  });
}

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
  for (const [name, { summary }] of Object.entries({ ...JOBS, ...PLAIN_COMMANDS })) {
    const command = program.command(name).summary(summary).description(summary);
    if (name !== wanted) continue;
    if (name in PLAIN_COMMANDS) await (await PLAIN_COMMANDS[name].load()).default(command);
    else await defineJob(command);
  }
  return program;
}
