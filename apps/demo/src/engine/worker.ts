import { QueryError, ValueError } from "@tagmill/query";
import { expose } from "comlink";
import * as tasks from "../tasks/index.js";
import type { Failure, WorkerApi } from "./protocol.js";

const TASKS: Record<string, (input: never) => unknown> = { ...tasks };

function describe(error: unknown): Failure {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof QueryError && error.offset >= 0) return { message, queryOffset: error.offset };
  if (error instanceof ValueError) return { message, sourceOffset: error.offset ?? undefined };
  return { message };
}

expose({
  ready() {},
  async perform(name, input) {
    try {
      return { result: await TASKS[name](input as never) };
    } catch (error) {
      return { failure: describe(error) };
    }
  },
} satisfies WorkerApi);
