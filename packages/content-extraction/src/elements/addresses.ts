const LINK_SCHEME = /^(?:https?|ftps?|mailto|tel|sms):/;
const IMAGE_SCHEME = /^https?:/;
/** Stands in for a missing base, to tell a relative address from one with a scheme just as a browser would. */
const NO_BASE = "https://base.invalid/";
/**
 * A web address, or a path from the root, that the URL standard leaves as it is: a plain host, no dot segments and
 * nothing to escape. Most are, and parsing them would be a quarter of the work of converting a page.
 */
const NORMAL =
  /^(?:https?:\/\/(?:(?!xn--)[a-z\d-]+\.)+[a-z]+|(?!\/\/))(?:\/(?!\.|%2[eE])[\w!$%&()*+,.:;=@~-]*)+(?:[?#][\w!#$%&()*+,./:;=?@~-]*)?$/;
/** A longer address could overflow the stack of the pattern above. */
const LONGEST_NORMAL = 2000;

/** Whether relative addresses can be resolved against it, as they cannot against `about:blank`. */
export function isUsableBase(base: string): boolean {
  return base.startsWith("http") || URL.canParse("a", base);
}

function resolve(written: string, base: string, scheme: RegExp): string | null {
  if (written.length < LONGEST_NORMAL && NORMAL.test(written)) {
    if (written[0] !== "/" || base === "about:blank") return written;
    const pathStart = base.startsWith("http") ? base.indexOf("/", 8) : -1;
    if (pathStart > 0) return base.slice(0, pathStart) + written;
  }
  const address = written.trim();
  const url = isUsableBase(base) ? parseUrl(address, base) : URL.canParse(address) ? new URL(address) : null;
  if (url !== null) {
    // Only a page that is itself a file may point at files.
    return scheme.test(url.href) || (url.protocol === "file:" && base.startsWith("file:")) ? url.href : null;
  }
  if (!URL.canParse(address, NO_BASE) || /^[a-z][a-z\d+.-]*:/i.test(address)) return null;
  return address.replace(/[\t\n\r]/g, "").replace(/[\0- \x7f]/g, encodeURIComponent);
}

function parseUrl(address: string, base: string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}

/** An absolute address, or a relative one if there is no base; null for one that is broken or could run code. */
export function linkAddress(written: string, base: string): string | null {
  return resolve(written, base, LINK_SCHEME) || null;
}

/** As `linkAddress`, for something that is fetched and shown. */
export function imageAddress(written: string, base: string): string | null {
  return written.trim() === "" ? null : resolve(written, base, IMAGE_SCHEME);
}

/** Whether a link to a fragment stays on the page. */
export function isOwnAddress(href: string, base: string): boolean {
  return href.startsWith("#") || linkAddress(href.split("#")[0], base) === base.split("#")[0];
}
