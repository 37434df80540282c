const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/gu;

/** The way that most of a text's letters run. `dir="auto"` goes by the first, which is often a name in Latin. */
export function directionOf(text: string): "ltr" | "rtl" {
  const count = (pattern: RegExp): number => text.slice(0, 1000).match(pattern)?.length ?? 0;
  return count(RIGHT_TO_LEFT) * 2 > count(/\p{L}/gu) ? "rtl" : "ltr";
}
