const LINK_SCHEME = /^(?:https?|ftps?|mailto|tel|sms):/;
const IMAGE_SCHEME = /^https?:/;
/** Stands in for a missing base, to tell a relative address from one with a scheme just as a browser would. */
const NO_BASE = "https://base.invalid/";

function resolve(written: string, base: string, scheme: RegExp): string | null {
  const address = written.trim();
  const url = parseUrl(address, base);
  if (url !== null && !(url.protocol === "about:" && address.startsWith("#"))) {
    // Only a page that is itself a file may point at files.
    return scheme.test(url.href) || (url.protocol === "file:" && base.startsWith("file:")) ? url.href : null;
  }
  if (URL.canParse(address) || !URL.canParse(address, NO_BASE)) return null;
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
