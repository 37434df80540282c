import type { Options } from "tsup";
import { library } from "../../tsup.library.ts";

// An entry of its own keeps the YAML parser out of programs that do not read recipe files.
export default {
  ...library,
  entry: ["src/index.ts", "src/dom.ts", "src/internal.ts", "src/recipe-text.ts"],
} satisfies Options;
