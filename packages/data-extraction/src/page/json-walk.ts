import type { JsonObject, JsonValue } from "@tagmill/query";

/** A value inside JSON, with the way to it. */
export interface JsonSpot<Value extends JsonValue = JsonValue> {
  value: Value;
  key: string | number | null;
  parent: JsonSpot | null;
}

export function isObject(value: JsonValue): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Visits every value in document order, without recursion. `visit` says whether to go inside it. */
export function walkJson(root: JsonValue, visit: (spot: JsonSpot) => boolean): void {
  const pending: JsonSpot[] = [{ value: root, key: null, parent: null }];
  for (let spot = pending.pop(); spot; spot = pending.pop()) {
    const { value } = spot;
    if (!visit(spot) || typeof value !== "object" || value === null) continue;
    if (Array.isArray(value)) {
      for (let key = value.length - 1; key >= 0; key--) pending.push({ value: value[key], key, parent: spot });
    } else for (const key of Object.keys(value).reverse()) pending.push({ value: value[key], key, parent: spot });
  }
}

/** From the root's child to the spot itself. */
export function wayTo(spot: JsonSpot): JsonSpot[] {
  const way: JsonSpot[] = [];
  for (let at = spot; at.parent !== null; at = at.parent) way.push(at);
  return way.reverse();
}

export function pathStep(key: string | number | null): string {
  if (typeof key === "number") return `[${key}]`;
  return /^[\p{L}_$@][\p{L}\p{N}_$@-]*$/u.test(key ?? "") ? `.${key}` : `[${JSON.stringify(key)}]`;
}

/** As `json()` takes it. */
export function pathTo(spot: JsonSpot): string {
  return wayTo(spot)
    .map(({ key }) => pathStep(key))
    .join("")
    .replace(/^\./, "");
}
