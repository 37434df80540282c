import type { Command } from "commander";
import { addExamples } from "../arguments/options.js";
import { addWorkOptions, workOptionsOf } from "./work-options.js";

export default function define(command: Command): void {
  addWorkOptions(command);
  addExamples(command, ["tagmill mcp", "tagmill mcp --allow-host wiki.internal"]);
  command.action(async () => (await import("@tagmill/service")).serveMcp(workOptionsOf(command)));
}
