import { type CheerioAPI, type Loadable, loadWith } from "./load.js";
import type { CheerioOptions } from "./options.js";

export { contains, merge } from "./statics.js";
export type * from "./types.js";

/** As the main `load`, but HTML is read without repair, as under `xml: { xmlMode: false }`. */
export function load(content: Loadable, options?: CheerioOptions | null, isDocument?: boolean): CheerioAPI {
  return loadWith({ _useHtmlParser2: true }, content, options, isDocument);
}
