import { Failure } from "@tagmill/batch/internal";
import { Command, Option } from "commander";
import { describeReadingCommand, toJob } from "../../framework/command-line.js";
import type { OptionDefinition, PlainCommand } from "../../framework/definition.js";
import {
  addExamples,
  addOptions,
  DESTINATION_OPTIONS,
  RESOURCE_OPTIONS,
  wholeNumber,
} from "../../framework/options.js";
import { COMMANDS } from "../registry.js";

const SUBMIT_OPTIONS: OptionDefinition[] = [
  {
    flags: "--job-dir <folder>",
    description: "a new folder, on storage that every worker sees, for pieces and results",
  },
  {
    flags: "--piece-size <n>",
    description: "files or URLs in a piece; a WARC file is one piece",
    default: 1000,
    parse: wholeNumber(1),
  },
];

const WORK_OPTIONS: OptionDefinition[] = [
  ...RESOURCE_OPTIONS,
  { flags: "--until-empty", description: "exit when no piece is waiting or being worked on" },
  {
    flags: "--stall-timeout <ms>",
    description: "silence after which a worker's piece goes to another",
    default: 30_000,
    parse: wholeNumber(100),
  },
  { flags: "-q, --quiet", description: "do not report each piece" },
];

const EXAMPLES = [
  "redis-server --appendonly yes",
  "tagmill cluster submit --job-dir /shared/job extract /shared/crawl --format json",
  "tagmill cluster work",
  "tagmill cluster collect /shared/job -o pages.jsonl",
];

function addQueueOptions(command: Command): Command {
  return command
    .addOption(new Option("--redis <url>", "the Redis server").env("TAGMILL_REDIS").default("redis://127.0.0.1:6379"))
    .option("--queue <name>", "the queue, which keeps groups of workers apart", "tagmill");
}

/** Reads what follows `submit` as that command's own line, on which the options of `submit` may also stand. */
async function submitJob(outer: Command, name: string, words: string[]): Promise<void> {
  const definition = Object.hasOwn(COMMANDS, name) ? (await COMMANDS[name].load()).default : undefined;
  if (!definition || "define" in definition) {
    throw new Failure(`"${name}" is not a command that reads pages; try: ${EXAMPLES[1]}`);
  }
  const inner = new Command(name).copyInheritedSettings(outer);
  addQueueOptions(addOptions(describeReadingCommand(inner, definition), SUBMIT_OPTIONS)).parse(words, { from: "user" });
  const option = <Value>(key: string): Value =>
    (inner.getOptionValueSource(key) === "cli" ? inner : outer).getOptionValue(key);
  if (option("jobDir") === undefined) throw new Failure("give --job-dir FOLDER, on storage that every worker sees");
  const { submit } = await import("../../cluster/submit.js");
  await submit(await toJob(inner, definition), {
    jobDir: option("jobDir"),
    pieceSize: option("pieceSize"),
    redis: option("redis"),
    queue: option("queue"),
  });
}

const cluster: PlainCommand = {
  define(command) {
    const submit = command
      .command("submit")
      .description("Queue a command's inputs in pieces")
      .argument("<command>", "a command that reads pages, such as extract")
      .argument("[arguments...]", "its inputs and options")
      .passThroughOptions();
    addOptions(submit, SUBMIT_OPTIONS).action((name, words) => submitJob(submit, name, words));

    const work = command.command("work").description("Work on queued pieces, on all cores of this machine");
    addOptions(work, WORK_OPTIONS).action(async (options) => (await import("../../cluster/work.js")).work(options));

    const collect = command
      .command("collect")
      .description("Show a job's progress, and merge its results in input order")
      .argument("<job-dir>", "the folder that was given to submit");
    addOptions(
      collect,
      DESTINATION_OPTIONS.filter(({ flags }) => !flags.startsWith("--output-dir")),
    ).action(async (jobDir, options) => {
      process.exitCode = await (await import("../../cluster/collect.js")).collect(jobDir, options);
    });

    for (const step of [submit, work, collect]) addExamples(addQueueOptions(step), EXAMPLES);
    addExamples(command, EXAMPLES);
  },
};

export default cluster;
