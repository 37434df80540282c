import { LimitError } from "@tagmill/tokenizer";
import type { JsonObject, JsonValue } from "./json-value.js";
import { setOwn } from "./named-lists.js";

/** What a value counts for against the limit on output, besides its text. */
export const VALUE_SIZE = 8;

/** A copy that callers may change, and that is shallow enough for `JSON.stringify`. `spend` hears of its size. */
export function copyJson(root: JsonValue, maximumDepth: number, spend?: (size: number) => void): JsonValue {
  const copy = (value: JsonValue, depth: number): JsonValue => {
    spend?.(VALUE_SIZE + (typeof value === "string" ? value.length : 0));
    if (typeof value !== "object" || value === null) return value;
    if (depth > maximumDepth) throw new LimitError("queryDepth", maximumDepth);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    const object: JsonObject = {};
    for (const [key, item] of Object.entries(value)) setOwn(object, copy(key, depth) as string, copy(item, depth + 1));
    return object;
  };
  return copy(root, 0);
}
