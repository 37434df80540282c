import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.library.ts";

export default {
  ...library,
  entry: ["src/index.ts", "src/decode.ts", "src/internal.ts"],
  // The detector's WebAssembly is written into the code: a file beside it would be lost by most bundlers.
  loader: { ".wasm": "dataurl" },
  onSuccess: () => copyFile("node_modules/chardetng-wasm/LICENSE", "dist/chardetng-LICENSE"),
};
