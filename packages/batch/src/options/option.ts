import type { Limits } from "@tagmill/tokenizer";
import { describeError, Failure } from "../failure.js";

/** One option, as data from which a flag, a query parameter or a JSON schema can be made. */
export interface OptionDefinition {
  /** In camel case. `frontMatter` is the flag `--front-matter`; a boolean that is true by default is `--no-links`. */
  name: string;
  /** The letter of its short flag. */
  short?: string;
  /**
   * A `number` is above 0. A `list` is strings, which one word parts by commas. A `file` is a path or, where no file
   * may be read, content.
   */
  type: "boolean" | "string" | "integer" | "number" | "list" | "file";
  /** What stands for its value in help, such as `selector`. */
  placeholder?: string;
  /** For a boolean that is true by default, this says what turning it off does. */
  description: string;
  /** The values of a string, or of a list's items. */
  choices?: readonly string[];
  default?: string | number | boolean;
  minimum?: number;
  maximum?: number;
  /** May be given many times. The value is then an array, empty by default. */
  repeatable?: boolean;
  /** The names of options that cannot be given with this one. */
  conflicts?: string[];
  /** For an operand: the option that may be given in its place. */
  unless?: string;
  /** What it uses beyond the page at hand. A request from someone else may not have such an option. */
  needs?: "files" | "network" | "browser" | "batch";
  /** Turns a string into another JSON value, or throws to say why it is wrong. */
  parse?(word: string): unknown;
  /** For a `file`: checks its text, or the object given in its place, and gives a JSON value. */
  load?(content: string | object, limits: Partial<Limits>): unknown;
}

export type OptionValues = Record<string, unknown>;

/** The longest delay that a timer can hold. */
const LARGEST_INTEGER = 2 ** 31 - 1;

export function longFlagOf({ name, default: usual }: OptionDefinition): string {
  return `--${usual === true ? "no-" : ""}${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** As help shows them: `-a, --attribute <name>`. */
export function flagsOf(option: OptionDefinition): string {
  const value = option.type === "boolean" ? "" : ` <${option.placeholder ?? option.type}>`;
  return `${option.short ? `-${option.short}, ` : ""}${longFlagOf(option)}${value}`;
}

function readBoolean(value: unknown): boolean {
  if (["true", "1", ""].includes(String(value))) return true;
  if (["false", "0"].includes(String(value))) return false;
  throw new Failure("Give true or false.");
}

function readInteger({ minimum = 0, maximum = LARGEST_INTEGER }: OptionDefinition, value: unknown): number {
  if (/^\d+$/.test(String(value)) && Number(value) >= minimum && Number(value) <= maximum) return Number(value);
  throw new Failure(`Give a whole number from ${minimum} to ${maximum}.`);
}

function readNumber(value: unknown): number {
  if (/^\d*\.?\d+$/.test(String(value)) && Number(value) > 0) return Number(value);
  throw new Failure("Give a number above 0, such as 0.5 or 20.");
}

function readString({ choices, parse }: OptionDefinition, value: unknown): unknown {
  if (typeof value !== "string") throw new Failure("Give a string.");
  if (choices && !choices.includes(value)) throw new Failure(`Allowed choices are ${choices.join(", ")}.`);
  return parse ? parse(value) : value;
}

function readValue(option: OptionDefinition, value: unknown): unknown {
  try {
    if (option.type === "boolean") return readBoolean(value);
    if (option.type === "integer") return readInteger(option, value);
    if (option.type === "number") return readNumber(value);
    if (option.type === "file" && typeof value === "object") return value;
    if (option.type !== "list") return readString(option, value);
    const items = [value].flat().flatMap((item) => (typeof item === "string" ? item.trim().split(/\s*,\s*/) : item));
    return [...new Set(items.map((item) => readString(option, item)))];
  } catch (error) {
    const shown = typeof value === "object" ? JSON.stringify(value) : value;
    throw new Failure(`option '${flagsOf(option)}' argument '${shown}' is invalid. ${describeError(error)}`);
  }
}

function isDefault({ default: usual = false }: OptionDefinition, value: unknown): boolean {
  return value === undefined || value === usual || (Array.isArray(value) && value.length === 0);
}

/** The values that differ from the defaults. Requests are stored so, and a new option then changes none of them. */
export function withoutDefaults(options: readonly OptionDefinition[], values: OptionValues): OptionValues {
  const defaulted = options.filter((option) => isDefault(option, values[option.name])).map(({ name }) => name);
  return Object.fromEntries(Object.entries(values).filter(([name]) => !defaulted.includes(name)));
}

export function withDefaults(options: readonly OptionDefinition[], values: OptionValues): OptionValues {
  const defaults = options.flatMap(({ name, default: usual, repeatable }): [string, unknown][] =>
    repeatable ? [[name, []]] : usual === undefined ? [] : [[name, usual]],
  );
  return { ...Object.fromEntries(defaults), ...values };
}

/**
 * Checks the given values of these options, and adds the defaults. A value may have its JSON type, or be a word of a
 * command line or a query. Other names are passed over.
 */
export function readOptions(options: readonly OptionDefinition[], given: OptionValues): OptionValues {
  const values: OptionValues = {};
  for (const option of options) {
    const value = given[option.name];
    if (value === undefined || value === null) continue;
    values[option.name] = option.repeatable
      ? [value].flat().map((item) => readValue(option, item))
      : readValue(option, value);
  }
  const chosen = options.filter((option) => !isDefault(option, values[option.name]));
  for (const option of chosen) {
    const rival = chosen.find(({ name }) => option.conflicts?.includes(name));
    if (rival) throw new Failure(`option '${flagsOf(option)}' cannot be used with option '${flagsOf(rival)}'`);
  }
  return withDefaults(options, values);
}

/** Refuses a name that is none of these options, which would otherwise do nothing in silence. */
export function refuseUnknown(options: readonly OptionDefinition[], given: OptionValues): void {
  const names = options.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new Failure(
    `unknown option "${unknown}"; ${names.length ? `there are ${names.join(", ")}` : "there are none"}`,
  );
}
