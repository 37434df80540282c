/** The first of these that is a language tag, in its usual spelling: `en_us` becomes `en-US`. */
export function languageTag(...candidates: (string | undefined)[]): string | null {
  for (const candidate of candidates) {
    const match = /^([a-z]{2,3})((?:[-_][a-z\d]{2,8}){0,3})(?:$|[,; ])/i.exec(candidate?.trim() ?? "");
    if (match === null || /^(?:und|zxx|utf)$/i.test(match[1])) continue;
    const subtags = match[2].toLowerCase().split(/[-_]/).slice(1);
    const spell = (subtag: string): string =>
      subtag.length === 2
        ? subtag.toUpperCase()
        : subtag.length === 4
          ? subtag[0].toUpperCase() + subtag.slice(1)
          : subtag;
    return [match[1].toLowerCase(), ...subtags.map(spell)].join("-");
  }
  return null;
}

/** Whether a text has Chinese characters and no kana, which Japanese could hardly avoid. */
export function isAllHan(text: string): boolean {
  return /[\u3400-\u9fff]/.test(text) && !/[\u3040-\u30ff]/.test(text);
}

/** English with the country of the page's address, which decides whether 03/10/2023 is in March. */
export function withRegion(language: string | null, url: string): string | null {
  const country = /^https?:\/\/[^/?#]+\.(uk|ie|au|nz|in|za|sg|hk)(?:[:/?#]|$)/i.exec(url)?.[1].toUpperCase();
  return country && (language ?? "en") === "en" ? `en-${country === "UK" ? "GB" : country}` : language;
}
