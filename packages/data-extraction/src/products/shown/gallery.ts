import { readImage } from "@tagmill/content-extraction/internal";
import type { NodeId } from "@tagmill/tree/internal";
import type { Found } from "../page/found.js";
import { shareIn } from "../page/identity.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

const GALLERY_NAME =
  /galler|(?:product|prod|item|goods|main|pdp)[-_]*(?:\w+[-_]+)?(?:image|img|photo|media|pic)|zoom|fotorama/i;
const NOT_A_PHOTO = /logo|icon|badge|sprite|swatch|avatar|flag|rating|stars?\b|payment|banner|button|\.svg\b|\.gif\b/i;
const IMAGE_FILE = /\.(?:jpe?g|png|webp|avif)(?:$|\?)/i;
const MOST_LEVELS = 8;
const LEAST_NEARNESS = 0.45;
const MOST_IMAGES = 200;

function isInGallery(page: ShopPage, image: NodeId): boolean {
  let at = image;
  for (let level = 0; level < MOST_LEVELS && page.store.isElement(at) && page.sizeOf(at) < 30; level++) {
    if (GALLERY_NAME.test(page.namesOf(at))) return true;
    at = page.store.parent(at);
  }
  return false;
}

/** The product's photographs: those near the headline that are in a gallery, or are described by its name. */
export function findGallery(page: ShopPage, zones: Zones, name: string, base: string): Found<string>[] {
  const found: Found<string>[] = [];
  for (const image of page.lists.images.filter((one) => zones.isWithinReach(one)).slice(0, MOST_IMAGES)) {
    const parent = page.store.parent(image);
    const full = page.attribute(parent, "href") ?? "";
    const isEnlarged = IMAGE_FILE.test(full);
    if (zones.of(image) & (Zone.Foreign | Zone.Choice | (isEnlarged ? 0 : Zone.Link))) continue;
    if (zones.nearness(image) < LEAST_NEARNESS) continue;
    if (!isInGallery(page, image) && shareIn(name, page.attribute(image, "alt") ?? "") < 0.7) continue;
    const url = readImage(page.store, image, base)?.url;
    if (url === undefined || NOT_A_PHOTO.test(`${page.namesOf(image)} ${url.slice(url.lastIndexOf("/"))}`)) continue;
    found.push(
      isEnlarged
        ? { value: full, place: page.placeOf(parent, "attribute", "href") }
        : { value: url, place: page.placeOf(image, "attribute") },
    );
  }
  return found;
}
