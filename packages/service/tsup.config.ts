import type { Options } from "tsup";
import { library } from "../../tsup.library.ts";

export default { ...library, platform: "node", removeNodeProtocol: false } satisfies Options;
