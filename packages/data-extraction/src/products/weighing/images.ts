import { imageAddress } from "@tagmill/content-extraction/internal";
import { type Found, readFrom } from "../page/found.js";
import { findGallery } from "../shown/gallery.js";
import type { Evidence } from "./evidence.js";

const MOST_IMAGES = 50;
/** What image servers add to a file's name for one of its sizes. */
const SIZE_MARK =
  /\._[\w,-]+_$|[-_](?:\d{2,4}x\d{0,4}|x\d{2,4}|small|medium|large|grande|compact|thumb|scaled)(?:_crop_\w+)?(?:@\dx)?$/i;

/** The same for two sizes of one picture. A short file name tells too little, so its folder stays. */
function pictureKey(url: string): string {
  const [path] = url.split(/[?#]/);
  const name = path.slice(path.lastIndexOf("/") + 1);
  const stem = name
    .slice(-200)
    .replace(/\.\w{3,4}$/, "")
    .replace(SIZE_MARK, "");
  if (stem.length >= 8) return stem;
  return name.includes(".") ? path.slice(path.indexOf("//"), -name.length) + stem : url;
}

/** Declared pictures, then the gallery's. Open Graph's is often the shop's logo, and comes only where there is no other. */
export function weighImages({ page, zones, claims, identity: { base } }: Evidence, name: string): Found<string>[] {
  const resolved = (images: Found<string>[]): Found<string>[] =>
    images
      .slice(0, 4 * MOST_IMAGES)
      .flatMap((image) => readFrom(image, (url) => (url === "" ? null : imageAddress(url, base))) ?? []);
  const lists = claims.filter(({ origin }) => origin !== "meta").map(({ images }) => resolved(images));
  const declared = lists.reduce((most, list) => (list.length > most.length ? list : most), []);
  const shared = resolved(claims[claims.length - 1].images).filter(({ value }) => !/logo/i.test(value));
  const gallery = declared.length > 1 ? [] : resolved(findGallery(page, zones, name, base));
  const isInGallery = (image: Found<string>): boolean =>
    gallery.some(({ value }) => pictureKey(value) === pictureKey(image.value));
  const leading = declared.length > 0 ? declared : shared.filter((image) => gallery.length === 0 || isInGallery(image));
  const byPicture = new Map<string, Found<string>>();
  for (const image of [...leading, ...gallery])
    if (!byPicture.has(pictureKey(image.value))) byPicture.set(pictureKey(image.value), image);
  return [...byPicture.values()].slice(0, MOST_IMAGES);
}
