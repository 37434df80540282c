import type { JsonForm, ResultOf } from "../expressions/result-types.js";
import type { JsonValue } from "../json/json-value.js";

interface FieldRules {
  /** A missing or blank value, or an empty list, is an error. */
  readonly required?: boolean;
  /** A value that cannot be read becomes null, and the error is kept in `failures`. */
  readonly optional?: boolean;
}

/** One value, or with `each` a list of them. */
export interface ValueField extends FieldRules {
  readonly value: string;
  readonly each?: string;
}

/** A nested record: a list of them with `each`, one or null with `first`, and a group of fields with neither. */
export interface RecordField extends FieldRules {
  readonly fields: Fields;
  readonly each?: string;
  readonly first?: string;
}

export interface Fields {
  readonly [name: string]: string | ValueField | RecordField;
}

export interface RecipeDefinition {
  readonly version?: 1;
  /** A selector for each record's element, or an expression that gives nodes or JSON. Without it, the root is the one record. */
  readonly each?: string;
  /** The language by which numbers and dates are read, in place of the page's own. */
  readonly locale?: string;
  /** Makes every field optional that is not required. */
  readonly optional?: boolean;
  readonly fields: Fields;
}

type Item<Field> = Field extends { value: infer Source extends string }
  ? JsonForm<ResultOf<Source>>
  : Field extends { fields: infer Inner extends Fields }
    ? RecordOf<Inner> | (Field extends { first: string } ? null : never)
    : never;

type Allowed<Field> = Field extends { optional: true } ? null : never;

type FieldResult<Field> = Field extends string
  ? JsonForm<ResultOf<Field>>
  : Field extends { each: string }
    ? (Item<Field> | Allowed<Field>)[]
    : Field extends { required: true }
      ? NonNullable<Item<Field>>
      : Item<Field> | Allowed<Field>;

/** The record that some fields give. */
export type RecordOf<Given extends Fields> = string extends keyof Given
  ? Record<string, JsonValue>
  : { -readonly [Name in keyof Given]: FieldResult<Given[Name]> };
