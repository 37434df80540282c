import type { Options } from "tsup";
import { library } from "../../tsup.library.ts";

// An entry of its own keeps the YAML parser out of programs that do not read recipe files.
const ENTRIES = ["src/index.ts", "src/dom.ts", "src/internal.ts", "src/recipe-text.ts"];
/** Not exported. A bundler splits a program by whole files, so each of these can then stay out of its first chunk. */
const PARTS = ["csv/to-csv", "records/records", "structured/structured-data", "tables/tables", "xpath/xpath"];

export default {
  ...library,
  entry: [...ENTRIES, ...PARTS.map((part) => `src/${part}.ts`)],
  dts: { entry: ENTRIES },
} satisfies Options;
