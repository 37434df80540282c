import {
  DESTINATION_OPTIONS,
  Failure,
  JOBS,
  loadCluster,
  loadJob,
  type OptionDefinition,
  RESOURCE_OPTIONS,
  readOptions,
} from "@tagmill/batch/internal";
import { Command, Option } from "commander";
import { describeJob, toBatch } from "../arguments/job-arguments.js";
import { addExamples, addOptions, QUIET_OPTION, typedOptions, valuesOf } from "../arguments/options.js";
import { exitCodeOfSummary } from "../exit-code.js";
import { print } from "../output.js";
import { BatchDisplay } from "../running/batch-display.js";
import { note, warn } from "../terminal.js";

const SUBMIT_OPTIONS: OptionDefinition[] = [
  {
    name: "jobDir",
    type: "string",
    placeholder: "folder",
    description: "a new folder, on storage that every worker sees, for pieces and results",
  },
  {
    name: "pieceSize",
    type: "integer",
    placeholder: "n",
    description: "files or URLs in a piece; a WARC file is one piece",
    default: 1000,
    minimum: 1,
  },
];

const WORK_OPTIONS: OptionDefinition[] = [
  ...RESOURCE_OPTIONS,
  { name: "untilEmpty", type: "boolean", description: "exit when no piece is waiting or being worked on" },
  {
    name: "stallTimeout",
    type: "integer",
    placeholder: "ms",
    description: "silence after which a worker's piece goes to another",
    default: 30_000,
    minimum: 100,
  },
  { ...QUIET_OPTION, description: "do not report each piece" },
];

const COLLECT_OPTIONS = [...DESTINATION_OPTIONS.filter(({ name }) => name !== "outputDir"), QUIET_OPTION];

const EXAMPLES = [
  "redis-server --appendonly yes",
  "tagmill cluster submit --job-dir /shared/job extract /shared/crawl --format json",
  "tagmill cluster work",
  "tagmill cluster collect /shared/job -o pages.jsonl",
];

type QueueAddress = { redis: string; queue: string };

function addQueueOptions(command: Command): Command {
  return command
    .addOption(new Option("--redis <url>", "the Redis server").env("TAGMILL_REDIS").default("redis://127.0.0.1:6379"))
    .option("--queue <name>", "the queue, which keeps groups of workers apart", "tagmill");
}

function queueAddressOf(command: Command): QueueAddress {
  const { redis, queue } = command.opts();
  return { redis, queue };
}

/** Reads what follows `submit` as that command's own line, on which the options of `submit` may also stand. */
async function submit(outer: Command, name: string, words: string[]): Promise<void> {
  if (!Object.hasOwn(JOBS, name)) throw new Failure(`"${name}" is not a command that reads pages; try: ${EXAMPLES[1]}`);
  const job = await loadJob(name);
  const inner = new Command(name).copyInheritedSettings(outer);
  addQueueOptions(addOptions(describeJob(inner, job), SUBMIT_OPTIONS)).parse(words, { from: "user" });
  const typed = { ...queueAddressOf(outer), ...typedOptions(outer), ...typedOptions(inner) };
  const { jobDir, pieceSize } = readOptions(SUBMIT_OPTIONS, typed) as { jobDir?: string; pieceSize: number };
  if (jobDir === undefined) throw new Failure("give --job-dir FOLDER, on storage that every worker sees");
  const { exitStatus, quiet } = inner.opts();
  const options = { redis: typed.redis, queue: typed.queue, jobDir, pieceSize, exitStatus };
  const pieces = await (await loadCluster()).submit(await toBatch(inner, job), options, { print, note, warn });
  if (!quiet) note(`${pieces} ${pieces === 1 ? "piece" : "pieces"} queued; next: tagmill cluster collect ${jobDir}`);
}

async function work(command: Command): Promise<void> {
  const { quiet, ...options } = valuesOf<{ quiet?: boolean; stallTimeout: number }>(command, WORK_OPTIONS);
  const remark = quiet ? (): void => {} : note;
  const shift = await (await loadCluster()).work(
    { ...queueAddressOf(command), ...options },
    { print, note: remark, warn },
  );
  let isStopping = false;
  const stop = (): void => {
    if (isStopping || !shift.stop()) process.exit(130);
    isStopping = true;
    remark("stopping after the piece in hand; interrupt again to stop at once");
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  await shift.ended;
}

async function collect(command: Command, jobDir: string): Promise<void> {
  const { quiet, ...options } = valuesOf<{ quiet?: boolean }>(command, COLLECT_OPTIONS);
  const collection = (await loadCluster()).openCollection(jobDir, { ...queueAddressOf(command), ...options });
  const summary = await BatchDisplay.show(collection.batch, quiet, collection.run);
  process.exitCode = exitCodeOfSummary(summary, collection.exitStatus);
}

export default function define(command: Command): void {
  const submitting = command
    .command("submit")
    .description("Queue a command's inputs in pieces")
    .argument("<command>", "a command that reads pages, such as extract")
    .argument("[arguments...]", "its inputs and options")
    .passThroughOptions();
  addOptions(submitting, SUBMIT_OPTIONS).action((name, words) => submit(submitting, name, words));

  const working = command.command("work").description("Work on queued pieces, on all cores of this machine");
  addOptions(working, WORK_OPTIONS).action(() => work(working));

  const collecting = command
    .command("collect")
    .description("Show a job's progress, and merge its results in input order")
    .argument("<job-dir>", "the folder that was given to submit");
  addOptions(collecting, COLLECT_OPTIONS).action((jobDir) => collect(collecting, jobDir));

  for (const step of [submitting, working, collecting]) addExamples(addQueueOptions(step), EXAMPLES);
  addExamples(command, EXAMPLES);
}
