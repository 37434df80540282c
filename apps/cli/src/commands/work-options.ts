import { BOUND_OPTIONS, Failure, type OptionDefinition, RESOURCE_OPTIONS, readLimits } from "@tagmill/batch/internal";
import type { WorkOptions } from "@tagmill/service";
import type { Command } from "commander";
import { addOptions, typedOptions, valuesOf } from "../arguments/options.js";

function hostName(word: string): string {
  if (/^[^\s/@*?#,]+$/.test(word)) return word;
  throw new Failure("Give one host, with a port or without, such as wiki.internal or 127.0.0.1:3000.");
}

/** What `serve` and `mcp` share. */
const OPTIONS: OptionDefinition[] = [
  {
    name: "allowHost",
    type: "string",
    placeholder: "host",
    description: "fetch from this host, though its address is not public",
    repeatable: true,
    parse: hostName,
  },
  {
    name: "queue",
    type: "integer",
    placeholder: "n",
    description: "requests that may wait; one more is turned away (default: 64)",
  },
  ...BOUND_OPTIONS,
  ...RESOURCE_OPTIONS,
];

export function addWorkOptions(command: Command): void {
  addOptions(command, OPTIONS);
}

export function workOptionsOf(command: Command): WorkOptions {
  const { allowHost, queue, timeout, jobs, workerMemory } = valuesOf<WorkOptions & { allowHost: string[] }>(
    command,
    OPTIONS,
  );
  return { allowHosts: allowHost, queue, timeout, jobs, workerMemory, limits: readLimits(typedOptions(command)) };
}
