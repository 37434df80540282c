import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  type Scalar,
  stringify,
  visit,
} from "yaml";
import type { CompileOptions } from "./compile-cache.js";
import { RecipeError } from "./errors.js";
import { compileRecipe, type Recipe } from "./records/recipe.js";
import type { RecipeDefinition } from "./records/recipe-types.js";

const QUOTE_IT = "put the whole value in single quotes";
/** The faults that come of a selector or expression written without quotes. */
const FROM_MISSING_QUOTES =
  /^(?:BAD_ALIAS|BAD_SCALAR_START|BLOCK_AS_IMPLICIT_KEY|TAG_RESOLVE_FAILED|UNEXPECTED_TOKEN)$/;

/** YAML takes ` #main` for a comment, so that `#main` is nothing and `div #main` is `div`. */
function refuseCutValues(document: Document, text: string): void {
  const comment = /[ \t]*#[^\s#]/y;
  visit(document, {
    Scalar(key, { type, range }) {
      if (key !== "value" || type !== "PLAIN" || !range) return;
      comment.lastIndex = range[1];
      if (!comment.test(text)) return;
      const reason = `YAML reads this "#" as the start of a comment; ${QUOTE_IT}, or if it is one, put a space after the "#"`;
      throw new RecipeError(reason, [], text, comment.lastIndex - 2);
    },
  });
}

/** The deepest entry on a path of keys. */
function entryAt(document: Document, path: readonly string[]): Pair | undefined {
  let entry: Pair | undefined;
  let node: unknown = document.contents;
  for (const name of path) {
    const map = isAlias(node) ? node.resolve(document) : node;
    const next = isMap(map) ? map.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
    if (next === undefined) break;
    entry = next;
    node = next.value;
  }
  return entry;
}

/** Where a character of a scalar's value is written, past the quotes, escapes and indentation before it. */
function writtenOffset(text: string, { range, type, value }: Scalar, offset: number): number {
  const [start, end] = range ?? [0, 0];
  let at = type === "PLAIN" ? start : type?.startsWith("BLOCK") ? text.indexOf("\n", start) : start + 1;
  for (const [index, character] of String(value)
    .slice(0, offset + 1)
    .split("")
    .entries()) {
    const isSpace = /\s/.test(character);
    while (at < end && text[at] !== character && !(isSpace && /[\s\\]/.test(text[at]))) at++;
    if (index < offset && at < end) at++;
  }
  return at;
}

function locate(error: RecipeError, document: Document, text: string): RecipeError {
  const { key, value } = entryAt(document, error.path) ?? {};
  const isInValue = error.offset >= 0 && isScalar(value);
  const offset = isInValue ? writtenOffset(text, value, error.offset) : (isScalar(key) && key.range?.[0]) || 0;
  const isBareAttribute = isSeq(value) && value.flow && /^(?:each|first)$/.test(error.path.at(-1) ?? "");
  const reason = isBareAttribute ? `${error.reason}; YAML reads […] as a list, so ${QUOTE_IT}` : error.reason;
  return new RecipeError(reason, error.path, text, offset);
}

/** YAML's own word on these is "Implicit keys need to be on a single line", which names no cause. */
const MISTAKES: [RegExp, string][] = [
  [/^```/m, "a Markdown code fence is no part of a recipe; remove this line and the one that closes it"],
  [/^\/[/*]/m, 'a comment starts with "# "'],
  [/(?<=:|^)[\u00a0\u3000]/m, "this is a no-break or full-width space; type a plain one"],
  [/：(?<=^ {0,40}[^\s:]{1,40}：)/m, 'this is a full-width colon; type ": "'],
];

function refuseMistakes(text: string): void {
  for (const [pattern, reason] of MISTAKES) {
    const offset = text.search(pattern);
    if (offset >= 0) throw new RecipeError(reason, [], text, offset);
  }
}

function parseYaml(text: string): { document: Document; definition: unknown } {
  if (text.includes("\0")) throw new RecipeError("the text holds NUL characters; is it UTF-16 read as UTF-8?", []);
  const document = parseDocument(text, { prettyErrors: false, stringKeys: true });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    refuseMistakes(text);
    const isJson = text.trimStart().startsWith("{");
    const advice =
      !isJson && FROM_MISSING_QUOTES.test(fault.code) ? `; if this is a selector or expression, ${QUOTE_IT}` : "";
    const reason = fault.code === "MULTIPLE_DOCS" ? "a file holds one recipe" : fault.message.slice(0, 200) + advice;
    throw new RecipeError(`${isJson ? "JSON" : "YAML"}: ${reason}`, [], text, Math.min(fault.pos[0], text.length));
  }
  try {
    refuseCutValues(document, text);
    return { document, definition: document.toJS() };
  } catch (error) {
    if (error instanceof RecipeError) throw error;
    throw new RecipeError(`YAML: ${(error as Error).message}; if a selector starts with "*", ${QUOTE_IT}`, []);
  }
}

/** Reads and compiles a recipe written in JSON or YAML. A `RecipeError` points at the place in the text. */
export function readRecipe(written: string, options: CompileOptions = {}): Recipe {
  // A lone CR ends a line in YAML and is white space in JSON, but the library takes it for text.
  const text = written.replace(/\r(?!\n)/g, "\n");
  // JSON is read as YAML, which it is, for the places of errors and to refuse repeated keys.
  const { document, definition } = parseYaml(text);
  try {
    return compileRecipe(definition as RecipeDefinition, options);
  } catch (error) {
    throw error instanceof RecipeError ? locate(error, document, text) : error;
  }
}

/** A recipe in YAML, with each expression on one line. */
export function writeRecipe(definition: RecipeDefinition): string {
  return stringify(definition, { lineWidth: 0, aliasDuplicateObjects: false });
}
