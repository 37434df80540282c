import type { AnyNode, Element } from "../nodes/node-types.js";
import type { InternalOptions } from "../options.js";
import { queryOf } from "../selectors/query.js";
import { propertyOf } from "./attributes.js";
import type { Cheerio } from "./cheerio.js";
import { nodesOf, type Selection } from "./select.js";

type Reader = (element: Element, key: string, record: Record<string, unknown>) => unknown;

interface Field {
  selector: string;
  /** A name that `prop` takes, a function, or more fields. By default the text. */
  value?: string | Reader | ExtractMap;
}

/** For each key, what to read from the first match, or in square brackets from every match. */
export type ExtractMap = Record<string, string | Field | [string | Field]>;

type FieldValue<F> = F extends { value: infer Value }
  ? Value extends Reader
    ? ReturnType<Value>
    : Value extends ExtractMap
      ? ExtractedMap<Value>
      : string
  : string;

export type ExtractedMap<M extends ExtractMap> = {
  [Key in keyof M]: M[Key] extends [infer Each] ? NonNullable<FieldValue<Each>>[] : FieldValue<M[Key]> | undefined;
};

export interface ExtractMethods {
  extract<M extends ExtractMap, T extends AnyNode>(this: Cheerio<T>, fields: M): ExtractedMap<M>;
}

function extractFrom(scopes: AnyNode[], fields: ExtractMap, options: InternalOptions): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(fields)) {
    const isList = Array.isArray(given);
    const field = isList ? given[0] : given;
    const { selector, value = "textContent" }: Field = typeof field === "string" ? { selector: field } : field;
    const read = (element: Element): unknown => {
      if (typeof value === "function") return value(element, key, record);
      return typeof value === "string" ? propertyOf(element, value, options) : extractFrom([element], value, options);
    };
    const matches = queryOf(selector, options).find(scopes, !isList);
    record[key] = isList ? matches.flatMap((match) => read(match) ?? []) : matches[0] && read(matches[0]);
  }
  return record;
}

export const extractMethods = {
  extract(this: Selection, fields: ExtractMap): Record<string, unknown> {
    return extractFrom(nodesOf(this), fields, this.options);
  },
};
