/** Endings that name no page, so that a manual's pictures and downloads cost no request. */
const NOT_A_PAGE =
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|pdf|epub|docx?|xlsx?|pptx?|zip|tar|tgz|bz2|xz|7z|rar|exe|msi|dmg|deb|rpm|whl|mp[34]|m4[av]|mov|avi|webm|ogg|wav|woff2?|ttf)$/i;

/** One spelling for all the addresses of a page: without a fragment, a login or needless escapes. */
export function pageAddress(address: string | URL): string {
  const { origin, pathname, search } = new URL(address);
  return (origin + pathname + search).replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w~.-]/.test(character) ? character : escaped.toUpperCase();
  });
}

export function folderOf(address: string): string {
  return new URL(".", address).href;
}

/** The address that a folder and its index file share. */
export function withoutIndex(address: string): string {
  return address.replace(/\/(?:index|default)\.(?:html?|php|aspx?)$/i, "/");
}

export function namesNoPage(address: string): boolean {
  return NOT_A_PAGE.test(new URL(address).pathname);
}

/** Whether a redirect only moves to https, or adds or drops "www". */
export function isSameSite(from: string, to: string): boolean {
  const [one, other] = [from, to].map((address) => new URL(address).host.replace(/^www\./, ""));
  return one === other;
}

/** The folders under which links are followed. */
export class Scope {
  /** With the number of starts that each is there for. */
  private readonly folders = new Map<string, number>();

  add(folder: string, starts = 1): void {
    this.folders.set(folder, (this.folders.get(folder) ?? 0) + starts);
  }

  replace(folder: string, by: string): void {
    this.add(folder, -1);
    this.add(by);
  }

  includes(address: string): boolean {
    // So `/docs` is in `/docs/`, to which it will redirect.
    const path = `${address.split("?")[0]}/`;
    for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
      if (this.folders.get(path.slice(0, end + 1))) return true;
    }
    return false;
  }
}
