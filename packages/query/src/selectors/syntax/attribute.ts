import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import type { AttributeCondition } from "./ast.js";
import type { TokenReader } from "./token-reader.js";

/** An unquoted value that can be read in only one way. */
const PLAIN_VALUE = /^(?!=)(?!.*\/\*)[^\s"'()[\]\\]+$/;
const QUOTE_IT = "put the value in quotes";

/** Reads what follows `[`, through `]`. */
export function readAttribute(reader: TokenReader): AttributeCondition {
  reader.skipSpace();
  const anyNamespace = reader.isAt("*") && reader.isAt("|", 1);
  if (anyNamespace) reader.take();
  reader.accept("|");
  if (reader.peek().type !== "name") reader.expected("an attribute's name");
  const written = reader.take().value;
  if (reader.isAt("|") && reader.peek(1).type === "name")
    reader.fail("a namespace prefix is not known; write prefix\\:name, or *| for any");
  reader.skipSpace();
  const operator = readOperator(reader);
  const value = operator === "" ? "" : readValue(reader);
  const flag = operator === "" ? "" : readFlag(reader);
  reader.close("]");
  return { kind: "attribute", name: asciiLowerCase(written), written, anyNamespace, operator, value, flag };
}

function readOperator(reader: TokenReader): AttributeCondition["operator"] {
  if (reader.isAt("]") || reader.peek().type === "end") return "";
  if (reader.accept("=")) return "=";
  if (reader.isAt("!") && reader.isAt("=", 1)) reader.fail('CSS has no "!="; write :not([name="value"])');
  const operator = (["~=", "|=", "^=", "$=", "*="] as const).find(([first]) => reader.isAt(first));
  if (!operator || !reader.isAt("=", 1)) reader.expected('"]" or one of = ~= |= ^= $= *=');
  reader.index += 2;
  return operator;
}

function readValue(reader: TokenReader): string {
  const isAtValueEnd = (): boolean => ["space", "end"].includes(reader.peek().type) || reader.isAt("]");
  reader.skipSpace();
  if (isAtValueEnd() || reader.peek().type === "broken-string") reader.expected("a value");
  const first = reader.take();
  if (first.type === "string" || (first.type === "name" && isAtValueEnd())) return first.value;
  let { end } = first;
  // A bracket ends the search, so that a selector full of faults is not read again for each.
  while (!isAtValueEnd() && !reader.isAt("[")) end = reader.take().end;
  const written = reader.source.slice(first.start, end);
  if (!PLAIN_VALUE.test(written) || reader.peek().type === "end") reader.fail(QUOTE_IT, first);
  return written;
}

function readFlag(reader: TokenReader): AttributeCondition["flag"] {
  reader.skipSpace();
  if (reader.peek().type !== "name") return "";
  const flag = asciiLowerCase(reader.peek().value);
  if (flag !== "i" && flag !== "s")
    reader.expected('"]" or the flag i or s', `if it belongs to the value, ${QUOTE_IT}`);
  reader.take();
  return flag;
}
