import type { Options } from "tsup";
import { foldable } from "./scripts/foldable-output.ts";

/** The build that every library package shares. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm"],
  target: "es2022",
  platform: "neutral",
  dts: true,
  clean: true,
  // Writes numeric constants into their uses, so that hot switches and array offsets are literals.
  minifySyntax: true,
  plugins: [{ name: "foldable", renderChunk: (code) => ({ code: foldable(code) }) }],
};
