import { expose } from "comlink";
import { TASKS } from "../tasks/index.js";
import type { WorkerApi } from "./protocol.js";

const loadFailures = (): Promise<typeof import("../tasks/failure.js")> => import("../tasks/failure.js");

expose({
  async load(name) {
    await Promise.all([TASKS[name](), loadFailures()]);
  },
  async perform(name, input) {
    try {
      return { result: await (await TASKS[name]())(input as never) };
    } catch (error) {
      return { failure: (await loadFailures()).failureOf(error) };
    }
  },
} satisfies WorkerApi);
