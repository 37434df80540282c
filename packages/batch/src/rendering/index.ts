export { PIPED_PAGE, toRenderOptions } from "./options.js";
export { warnOfMissingFrames } from "./shared-browser.js";
export { readSource, XML_FILE } from "./source.js";
