// Rules about names and strings that the methods share with plug-ins.

/** Whether a value is a selection, of this package or of cheerio itself. */
export function isSelection(value: unknown): boolean {
  return (value as { cheerio?: unknown } | null | undefined)?.cheerio !== undefined;
}

export function camelCase(name: string): string {
  return name.replace(/[-_.](\w|$)/g, (_, letter: string) => letter.toUpperCase());
}

export function cssCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter}`).toLowerCase();
}

/** Whether a string is markup and not a selector: its first `<` starts a tag, a comment or a doctype. */
export function isHtml(text: string): boolean {
  return typeof text === "string" && /^[^<]*<[!a-z][^>]*>/i.test(text);
}
