import type * as tasks from "../tasks/index.js";

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface Failure {
  message: string;
  /** Where the fault is in the selector, expression or recipe. */
  queryOffset?: number;
  /** Where the value that could not be read is in the page. */
  sourceOffset?: number;
}

export type Outcome<Result> = { result: Result; failure?: undefined } | { result?: undefined; failure: Failure };

export interface WorkerApi {
  ready(): void;
  perform(name: TaskName, input: unknown): Promise<Outcome<unknown>>;
}
