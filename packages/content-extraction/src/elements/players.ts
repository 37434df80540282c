import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { imageAddress } from "./addresses.js";
import { attributeNamed, classOf, findNearby, oneLine } from "./element-text.js";

/** A video or sound that a page embeds. */
export interface Player {
  url: string;
  /** It may be empty. */
  title: string;
}

const [SOURCE, IMG, ALT, ALLOW, ALLOWFULLSCREEN] = "source img alt allow allowfullscreen".split(" ").map(knownName);
const MEDIA = new NameValues([1, "audio video"]);
const FRAMES = new NameValues([1, "audio video iframe"]);
const PLAYER_ADDRESS =
  /\/embed(?:[/?]|-)|\/\/(?:www\.)?(?:player\.|youtu\.be\/|youtube\.com\/(?:watch|v\/)|vimeo\.com\/\d)|\/player[/.?]|\.(?:mp[34]|webm|m3u8)(?:$|\?)/;
const ADDRESS_NAME = /^(?:src|data-(?:[a-z]+-){0,2}(?:src|url|embed|video|href)(?:-[a-z]+)?)$/;
const ID_NAME = /^(?:data-)?(?:(?:video|youtube|vimeo|yt)-?id|id|embed|video)$/;
/** Light stand-ins for these players give only a video's id. */
const BY_ID: [service: RegExp, id: RegExp, address: string][] = [
  [/youtube|(?:^|[\s_-])yt(?:$|[\s_-])/i, /^[\w-]{11}$/, "https://www.youtube.com/watch?v="],
  [/vimeo/i, /^\d{6,12}$/, "https://vimeo.com/"],
];

function attributesOf(store: NodeStore, element: NodeId, names: RegExp): string[] {
  const values: string[] = [];
  for (let index = 0, count = store.attributeCount(element); index < count; index++) {
    if (names.test(store.names.text(store.attributeName(element, index))))
      values.push(store.attributeValue(element, index));
  }
  return values;
}

function titleOf(store: NodeStore, element: NodeId): string {
  const titles = ["title", "data-title", "videotitle", "playlabel"].map((name) => attributeNamed(store, element, name));
  const thumbnail = findNearby(store, element, 8, (node) => store.tag(node) === IMG);
  return oneLine(titles.find(Boolean) ?? (thumbnail === NONE ? "" : store.attribute(thumbnail, ALT)));
}

function addressesOf(store: NodeStore, element: NodeId, base: string): string[] {
  return attributesOf(store, element, ADDRESS_NAME).flatMap(
    (written) => (/[./]/.test(written) && imageAddress(written, base)) || [],
  );
}

/** What a media element or frame plays; null for any other frame, since most hold advertisements or trackers. */
export function readPlayer(store: NodeStore, element: NodeId, base: string): Player | null {
  const source = findNearby(store, element, 4, (node) => store.tag(node) === SOURCE);
  const addresses = [element, source].flatMap((node) => (node === NONE ? [] : addressesOf(store, node, base)));
  const isPlayer =
    MEDIA.of(store.tag(element)) !== 0 ||
    store.attributeIndex(element, ALLOWFULLSCREEN) >= 0 ||
    /fullscreen|autoplay/.test(attributeStart(store, element, ALLOW));
  const lazy = imageAddress(attributeNamed(store, element, "data-src") ?? "", base);
  const url =
    addresses.find((address) => PLAYER_ADDRESS.test(address)) ?? (isPlayer ? (lazy ?? addresses[0]) : undefined);
  return url === undefined ? null : { url, title: titleOf(store, element) };
}

/** The player that a script will put in place of this element, or null. */
export function readPlayerStandIn(store: NodeStore, element: NodeId, base: string): Player | null {
  let url = addressesOf(store, element, base).find((address) => PLAYER_ADDRESS.test(address));
  const names = `${store.localName(element)} ${classOf(store, element)} ${attributeNamed(store, element, "data-provider")}`;
  for (const [service, pattern, address] of BY_ID) {
    const id = service.test(names)
      ? attributesOf(store, element, ID_NAME).find((value) => pattern.test(value))
      : undefined;
    if (id !== undefined) url ??= address + id;
  }
  if (url === undefined) return null;
  const isReal = (node: NodeId): boolean => FRAMES.of(store.tag(node)) !== 0 && readPlayer(store, node, base) !== null;
  return findNearby(store, element, 12, isReal) === NONE ? { url, title: titleOf(store, element) } : null;
}
