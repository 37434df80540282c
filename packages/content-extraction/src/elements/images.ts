import { KNOWN_NAMES, knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { imageAddress } from "./addresses.js";
import { classOf, neighbour, oneLine } from "./element-text.js";

export interface Image {
  url: string;
  alt: string;
  title: string;
}

const [ALT, TITLE, WIDTH, HEIGHT, SOURCE, PICTURE, NOSCRIPT, IMG] = "alt title width height source picture noscript img"
  .split(" ")
  .map(knownName);
/** Where lazy loaders keep the real address. */
const LAZY_NAME =
  /^(?:data-(?:[a-z]+[-_]){0,2}(?:src|original|lazy|lazyload|lazysrc|actualsrc|echo)(?:-?url)?|_src|original|(?:lazy|real|nitro-lazy)[-_]?src|file|zoomfile)$/;
/** Names that as often hold something else, and so count only when `src` is a placeholder. */
const SPARE_NAME = /^data-(?:url|image|img|gif|bg|full|large|hi-?res)/;
const PLACEHOLDER =
  /(?:^|[/_-])(?:blank|spacer|pixel|transparent|trans|clear|empty|1x1|grey|lazy|lazyload|lazy[-_]placeholder|loading|placeholder)\.(?:gif|png|svg)(?:$|\?)/i;
const MAY_BE_PLACEHOLDER = /[a-z1]\.(?:gif|png|svg)/i;
const SPECK = /^[012](?:px)?$/;
const EMOJI = /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u200d|\ufe0f){1,16}$/u;

/** The largest candidate. An address may hold commas, so candidates are cut at white space first. */
function largestOf(srcset: string): string {
  let best = "";
  let bestSize = 0;
  const candidate = /[\0- ,]*([^\0- ]+)/y;
  for (let match = candidate.exec(srcset); match !== null; match = candidate.exec(srcset)) {
    let address = match[1];
    let size = 1;
    if (address.endsWith(",")) address = address.slice(0, -1);
    else {
      const comma = srcset.indexOf(",", candidate.lastIndex);
      const end = comma < 0 ? srcset.length : comma;
      size = Number.parseFloat(srcset.slice(candidate.lastIndex, end)) || 1;
      candidate.lastIndex = end;
    }
    if (size > bestSize && !address.startsWith("data:")) [best, bestSize] = [address, size];
  }
  return best;
}

function looksLikeAddress(value: string): boolean {
  return /[./]/.test(value) && !/^[[{#]/.test(value);
}

/** Where an image may keep its address, from the likeliest to the least. */
const enum Source {
  Lazy,
  LazySet,
  Plain,
  Set,
  Spare,
  None,
}

function sourceNamed(name: string): Source {
  if (name.endsWith("srcset")) return name === "srcset" ? Source.Set : Source.LazySet;
  return name === "src"
    ? Source.Plain
    : LAZY_NAME.test(name)
      ? Source.Lazy
      : SPARE_NAME.test(name)
        ? Source.Spare
        : Source.None;
}

const KNOWN_SOURCES = KNOWN_NAMES.map(sourceNamed);

function addressIn(value: string, source: Source, base: string): string | null {
  const written = source === Source.Set || source === Source.LazySet ? largestOf(value) : value.trim();
  if (
    written.startsWith("data:") ||
    ((source === Source.Lazy || source === Source.Spare) && !looksLikeAddress(written))
  )
    return null;
  return MAY_BE_PLACEHOLDER.test(written) && PLACEHOLDER.test(written) ? null : imageAddress(written, base);
}

function ownAddress(store: NodeStore, element: NodeId, base: string): string | null {
  const candidates: { source: Source; index: number }[] = [];
  for (let index = 0, count = store.attributeCount(element); index < count; index++) {
    const name = store.attributeName(element, index);
    const source = name < KNOWN_SOURCES.length ? KNOWN_SOURCES[name] : sourceNamed(store.names.text(name));
    if (source !== Source.None) candidates.push({ source, index });
  }
  if (candidates.length > 1) candidates.sort((a, b) => a.source - b.source);
  for (const { source, index } of candidates) {
    const url = addressIn(store.attributeValue(element, index), source, base);
    if (url !== null) return url;
  }
  return null;
}

function sourceAddress(store: NodeStore, image: NodeId, base: string): string | null {
  if (store.tag(store.parent(image)) !== PICTURE) return null;
  const source = neighbour(store, image, "previousSibling");
  return store.tag(source) === SOURCE ? ownAddress(store, source, base) : null;
}

/** Whether a `<noscript>` just after the image holds the same picture, for readers without the lazy loader. */
function hasTwin(store: NodeStore, image: NodeId): boolean {
  const next = neighbour(store, image, "nextSibling");
  if (store.scripting || store.tag(next) !== NOSCRIPT) return false;
  const first = store.firstChild(next);
  const twin = first === NONE || store.isElement(first) ? first : neighbour(store, first, "nextSibling");
  return store.tag(twin) === IMG && !isSpeck(store, twin) && store.attribute(twin, ALT) === store.attribute(image, ALT);
}

function isSpeck(store: NodeStore, image: NodeId): boolean {
  return SPECK.test(attributeStart(store, image, WIDTH)) || SPECK.test(attributeStart(store, image, HEIGHT));
}

/** The picture that an `<img>` ends up showing; null for a spacer, a tracker or one without an address. */
export function readImage(store: NodeStore, image: NodeId, base: string): Image | null {
  if (hasTwin(store, image)) return null;
  if (isSpeck(store, image) && !/lazy/.test(classOf(store, image))) return null;
  const url = ownAddress(store, image, base) ?? sourceAddress(store, image, base);
  if (url === null) return null;
  const alt = oneLine(store.attribute(image, ALT));
  const title = oneLine(store.attribute(image, TITLE));
  return { url, alt, title: title === alt ? "" : title };
}

/** The character that an image only draws, or null. */
export function emojiOf(store: NodeStore, image: NodeId): string | null {
  const alt = store.attribute(image, ALT);
  return alt && alt.charCodeAt(0) > 0x7f && EMOJI.test(alt) ? alt : null;
}

/** Whether two images of one picture are a lazy one and its fallback, or for two layouts, and not a row of stars. */
export function isVariant(store: NodeStore, first: NodeId, second: NodeId): boolean {
  return store.parent(first) !== store.parent(second) || classOf(store, first) !== classOf(store, second);
}
