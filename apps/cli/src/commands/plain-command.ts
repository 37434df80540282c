import type { Command } from "commander";

/** A command that is not a job. It declares its own arguments and action, and sets `process.exitCode` or throws. */
export type PlainCommand = (command: Command) => void | Promise<void>;
