import type { OptionDefinition } from "./option.js";

export const INPUT_LIST_OPTION: OptionDefinition = {
  name: "inputList",
  type: "string",
  placeholder: "file|url",
  description: "read the inputs from a list of lines, a sitemap or a feed",
  needs: "files",
};

export const OUTPUT_OPTION: OptionDefinition = {
  name: "output",
  short: "o",
  type: "string",
  placeholder: "file",
  description: "write to a file, not standard output",
  needs: "files",
};

/** The fields of `Destination`. */
export const DESTINATION_OPTIONS: OptionDefinition[] = [
  { ...OUTPUT_OPTION, description: "write to a file; a name in .gz or .parquet makes it one" },
  {
    name: "outputDir",
    type: "string",
    placeholder: "folder",
    description: "write one file for each page",
    conflicts: ["output"],
    needs: "files",
  },
  {
    name: "resume",
    type: "boolean",
    description: "finish a batch that was cut short",
    conflicts: ["overwrite"],
    needs: "files",
  },
  { name: "overwrite", type: "boolean", description: "replace an earlier batch's output", needs: "files" },
];

export const DEDUPE_OPTION: OptionDefinition = {
  name: "dedupe",
  type: "boolean",
  description: "leave out pages whose content is the same as an earlier one's",
  needs: "batch",
};

/** The fields of `Resources`. */
export const RESOURCE_OPTIONS: OptionDefinition[] = [
  {
    name: "jobs",
    short: "j",
    type: "integer",
    placeholder: "n",
    description: "worker threads (default: one for each core)",
    minimum: 1,
    needs: "batch",
  },
  {
    name: "workerMemory",
    type: "integer",
    placeholder: "mb",
    description: "heap of each worker (default: 2048)",
    minimum: 16,
    needs: "batch",
  },
];
