import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import type { TokenReader } from "./token-reader.js";

const FORMULA = /^(?:([+-]?)(\d*)n(?: ?([+-]) ?(\d+))?|([+-]?\d+))$/;

export function isAtOf(reader: TokenReader): boolean {
  return reader.peek().type === "name" && asciiLowerCase(reader.peek().value) === "of";
}

/** Reads the An+B of `:nth-child()`. */
export function readAnPlusB(reader: TokenReader): { step: number; offset: number } {
  reader.skipSpace();
  const first = reader.peek();
  // No space may follow the sign of "+n", which is the one place where space between tokens matters.
  let text = reader.isAt("+") && reader.peek(1).type === "name" ? reader.take().value : "";
  while (!isAtOf(reader) && (["name", "number"].includes(reader.peek().type) || reader.isAt("+") || reader.isAt("-"))) {
    text += `${asciiLowerCase(reader.take().value)} `;
    reader.skipSpace();
  }
  text = text.trimEnd();
  if (text === "odd" || text === "even") return { step: 2, offset: text === "odd" ? 1 : 0 };
  const match = FORMULA.exec(text);
  if (!match) return reader.fail("expected a number, odd, even or a formula such as 2n+1", first);
  const [, stepSign, step, offsetSign = "", offset = "0", constant] = match;
  if (constant !== undefined) return { step: 0, offset: Number(constant) };
  return { step: Number(stepSign + (step || "1")), offset: Number(offsetSign + offset) };
}
