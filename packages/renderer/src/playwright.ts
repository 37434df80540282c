// An entry of its own, so that only programs that use Playwright need its types, and Node's, to compile.
export { capture } from "./capture/capture.js";
export { SNAPSHOT_STYLES } from "./capture/protocol.js";
