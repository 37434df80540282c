import { tokenize } from "@tagmill/tokenizer";
import { parseFragment, serialize } from "@tagmill/tree";

/** The same source, with each `<meta>` that declares a charset declaring UTF-8. */
export function declareUtf8(html: string): string {
  return Array.from(tokenize(html), (token) => {
    const mayDeclare = token.type === "startTag" && token.name === "meta" && /charset/i.test(token.raw);
    return mayDeclare ? serialize(parseFragment(token.raw), { forFile: true }) : token.raw;
  }).join("");
}
