import type { Reading } from "@tagmill/batch/internal";
import { COMMANDS } from "../commands/registry.js";
import type { Program, ReadingCommand, Request } from "./definition.js";

/** All that a worker needs to turn an input into its output. Plain JSON. */
export interface Task {
  command: string;
  request: Request;
  reading: Reading;
  /** Whether the pages share one output, in which each must be named. */
  shared: boolean;
  /** Holds what was learned of each site. */
  siteFolder?: string;
}

export interface InputNames {
  inputs: string[];
  inputList?: string;
}

export interface Destination {
  output?: string;
  outputDir?: string;
  resume?: boolean;
  overwrite?: boolean;
  quiet?: boolean;
}

export interface Resources {
  jobs?: number;
  /** Megabytes of heap for each worker. */
  workerMemory?: number;
}

/** One run of a reading command. */
export interface Job extends InputNames, Destination, Resources {
  task: Task;
  exitStatus?: boolean;
}

export async function compileTask({ command, request }: Task): Promise<Program> {
  const { default: definition } = await COMMANDS[command].load();
  return (definition as ReadingCommand).compile(request);
}
