import type { Options } from "tsup";
import { library } from "../../tsup.library.ts";

export default {
  ...library,
  entry: ["src/index.ts", "src/snapshot.ts", "src/playwright.ts", "src/internal.ts"],
  platform: "node",
  removeNodeProtocol: false,
} satisfies Options;
