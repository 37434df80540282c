import type { Options } from "tsup";
import { library } from "../../tsup.library.ts";

export default {
  ...library,
  entry: ["src/index.ts", "src/internal.ts", "src/product-row.ts", "src/signatures.ts", "src/worker.ts"],
  platform: "node",
  removeNodeProtocol: false,
} satisfies Options;
