import type { Outcome } from "../tasks/failure.js";
import type { TASKS } from "../tasks/index.js";

export type TaskName = keyof typeof TASKS;

type TaskOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type InputOf<Name extends TaskName> = Parameters<TaskOf<Name>>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<TaskOf<Name>>>;

export interface WorkerApi {
  /** Fetches a task's code, and rejects if it cannot. */
  load(name: TaskName): Promise<void>;
  perform(name: TaskName, input: unknown): Promise<Outcome<unknown>>;
}
