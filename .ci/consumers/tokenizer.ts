import { type Token, tokenize } from "@tagmill/tokenizer";

const [token]: Token[] = [...tokenize("<a href='?a&amp;b'>")];
if (token.type !== "startTag" || token.attributes.href !== "?a&b") throw new Error("wrong token");
