import { library } from "../../tsup.library.ts";

export default {
  ...library,
  entry: ["src/index.ts", "src/node.ts", "src/slim.ts", "src/plug-in-tools.ts"],
  external: ["node:stream"],
  removeNodeProtocol: false,
};
