/** Equal for two links to one page, whatever their scheme, fragment and session. */
export function pageAddress(link: string | null, base: string | undefined): string | null {
  if (link === null || !URL.canParse(link, base)) return null;
  const url = new URL(link, base);
  for (const name of ["sid", "s", "PHPSESSID"]) url.searchParams.delete(name);
  return url.host + url.pathname.replace(/\/$/, "") + url.search;
}
