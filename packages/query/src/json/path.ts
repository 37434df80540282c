import type { JsonObject, JsonValue } from "./json-value.js";

type Step =
  | { kind: "key"; key: string }
  | { kind: "index"; index: number }
  | { kind: "all" }
  | { kind: "where"; key: string; value: string }
  /** The value itself and every object inside it. */
  | { kind: "anywhere" };

export interface JsonPath {
  steps: Step[];
  /** Whether it gives a list of all that it reaches, and not the first. */
  isList: boolean;
}

const STEP =
  /(?<anywhere>\.\.)|\.?(?:(?<all>\*|\[\*?\])|\[(?<index>-?\d+)\]|\[(?<quoted>"[^"]*"|'[^']*')\]|\[(?<where>[^\]=?()]+)=(?<value>"[^"]*"|'[^']*'|[^\]=]*)\]|(?<key>[^.[\]]+))/y;

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

/** `fail` is called with the offset of a fault. */
export function parsePath(path: string, fail: (reason: string, offset: number) => never): JsonPath {
  const steps: Step[] = [];
  for (let at = /^(?:\$(?=$|[.[])|\.$)/.test(path) ? 1 : 0; at < path.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const parts = STEP.exec(path)?.groups;
    const repeats = parts?.anywhere && steps.some(({ kind }) => kind === "anywhere");
    if (parts === undefined || repeats || (parts.anywhere && STEP.lastIndex === path.length)) {
      fail(
        repeats ? 'a path may have one ".."' : 'expected a step such as .name, [0], [*], ["a.b"] or [@type=Product]',
        at,
      );
    }
    if (parts.anywhere) steps.push({ kind: "anywhere" });
    else if (parts.all) steps.push({ kind: "all" });
    else if (parts.index) steps.push({ kind: "index", index: Number(parts.index) });
    else if (parts.where) steps.push({ kind: "where", key: unquoted(parts.where), value: unquoted(parts.value) });
    else steps.push({ kind: "key", key: parts.key ?? unquoted(parts.quoted) });
  }
  return { steps, isList: steps.some(({ kind }) => kind === "all") };
}

function isObject(value: JsonValue | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON-LD may write one thing or a list in the same place. */
export function itemsOf(value: JsonValue): JsonValue[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

/** The objects that a value stands for: itself or its items, and the nodes of their `@graph`. */
function objectsOf(value: JsonValue): JsonObject[] {
  return itemsOf(value)
    .flatMap((item) => (isObject(item) && item["@graph"] ? [item, ...itemsOf(item["@graph"])] : item))
    .filter(isObject);
}

function objectsInside(root: JsonValue): JsonValue[] {
  const objects: JsonValue[] = [];
  for (const pending = [root]; pending.length > 0; ) {
    const value = pending.pop();
    if (typeof value !== "object" || value === null) continue;
    if (isObject(value)) objects.push(value);
    for (const inner of Object.values(value).reverse()) pending.push(inner);
  }
  return objects;
}

function follow(step: Step, value: JsonValue, isAfterAnywhere: boolean): JsonValue[] {
  const objects = (): JsonObject[] => (isAfterAnywhere ? [value as JsonObject] : objectsOf(value));
  switch (step.kind) {
    case "anywhere":
      return objectsInside(value);
    case "all":
      return itemsOf(value);
    case "index":
      return [itemsOf(value).at(step.index) ?? null];
    case "where":
      return objects().filter(
        (object) =>
          Object.hasOwn(object, step.key) &&
          itemsOf(object[step.key]).some((item) => typeof item !== "object" && String(item) === step.value),
      );
    case "key":
      if (Array.isArray(value) && /^\d+$/.test(step.key)) return [value[Number(step.key)] ?? null];
      return objects()
        .filter((object) => Object.hasOwn(object, step.key))
        .map((object) => object[step.key]);
  }
}

/** All that a path reaches in a value, but nulls, in the order in which it is written. */
export function reach({ steps }: JsonPath, root: JsonValue): JsonValue[] {
  let values = [root];
  for (const [index, step] of steps.entries()) {
    const next: JsonValue[] = [];
    for (const value of values)
      for (const found of follow(step, value, steps[index - 1]?.kind === "anywhere")) next.push(found);
    values = next;
  }
  return values.filter((value) => value !== null);
}
