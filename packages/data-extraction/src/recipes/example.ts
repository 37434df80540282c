import type { PageInput } from "../page/input.js";

/** A page, and what a recipe should read from it. */
export interface Example {
  html: PageInput;
  url?: string | URL;
  /** Each field's text as the page shows it. Null says that this page has no such value. */
  values: Readonly<Record<string, string | number | null>>;
  /** For a text that is on the page several times: an offset in the source inside the element that is meant. */
  at?: Readonly<Record<string, number>>;
}

/** An example from which no recipe can be learned. */
export class ExampleError extends Error {
  override readonly name = "ExampleError";

  constructor(
    readonly reason: string,
    /** The example's place in the list, from 0. */
    readonly example: number,
    /** Null if the fault is not with one field. */
    readonly field: string | null,
    /** The texts on the page that are most like a value that is not on it. */
    readonly nearest: readonly string[] = [],
  ) {
    const advice = nearest.length > 0 ? `\n  the nearest text is ${nearest.map(quoted).join(", then ")}` : "";
    super(`${field === null ? "" : `field ${quoted(field)}: `}${reason}${advice}`);
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 99)}…` : text);
}

/** The fields' names, in the order in which the examples first give them. */
export function checkExamples(examples: readonly Example[]): string[] {
  if (!Array.isArray(examples) || examples.length === 0)
    throw new TypeError("expected a list of one or more examples, each as { html, values }");
  const hasValue = new Map<string, boolean>();
  for (const [index, example] of examples.entries()) {
    const values: unknown = example?.values;
    if (typeof values !== "object" || values === null || Array.isArray(values) || Object.keys(values).length === 0)
      throw new TypeError(`example ${index + 1} needs values, such as { price: "$24.50" }`);
    for (const [field, value] of Object.entries(values)) {
      if (value !== null && typeof value !== "string" && !Number.isFinite(value))
        throw new TypeError(`field ${quoted(field)}: expected its text as the page shows it, a number or null`);
      if (String(value).trim() === "") throw new ExampleError("the value is blank", index, field);
      hasValue.set(field, hasValue.get(field) || value !== null);
    }
  }
  for (const [field, isGiven] of hasValue)
    if (!isGiven) throw new ExampleError("no example gives it a value", 0, field);
  return [...hasValue.keys()];
}
