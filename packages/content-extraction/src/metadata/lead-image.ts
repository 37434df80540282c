import { knownName } from "@tagmill/tokenizer/internal";
import { NONE } from "@tagmill/tree/internal";
import { classOf } from "../elements/element-text.js";
import { readImage } from "../elements/images.js";
import { Reach, type Surroundings } from "./surroundings.js";

const WIDTH = knownName("width");
const ORNAMENT = /logo|icon|avatar|sprite|button|badge|\.(?:svg|gif)/i;
const NARROWEST = 300;

/** The first large picture under the headline. */
export function findLeadImage(around: Surroundings, base: string): string | null {
  const { store } = around;
  if (around.headline === NONE) return null;
  for (const element of around.readTo(Reach.Byline).images.slice(0, 5)) {
    const width = store.attribute(element, WIDTH) ?? "";
    if (/^\d+(?:px)?$/.test(width) && Number.parseInt(width, 10) < NARROWEST) continue;
    const url = readImage(store, element, base)?.url;
    if (url && !ORNAMENT.test(`${url} ${classOf(store, element)}`)) return url;
  }
  return null;
}
