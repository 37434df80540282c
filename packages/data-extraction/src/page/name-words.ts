/** The words of a name as programmers write it: `productPrice`, `product_price` and `ISBN-13` each have two. */
export function nameWords(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Whether a name holds one of the words, or a word that begins the same way, as `publisher` and `published` do. */
export function mentions(name: string, words: readonly string[]): boolean {
  if (words.length === 0) return false;
  const lowerCase = name.toLowerCase();
  return words.some((word) =>
    word.length < 4 && /^[a-z\d]+$/.test(word)
      ? !/^\d/.test(word) && nameWords(name).includes(word)
      : lowerCase.includes(word.slice(0, 7)),
  );
}
