import * as v from "valibot";

export const CHUNK_LENGTHS = ["250", "500", "1000", "2000", "4000", "8000"] as const;
const POLICIES = ["standard", "split", "nearest"] as const;

/** The first is the default. */
const oneOf = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  v.fallback(v.picklist(options), options[0] as Options[number]);
const text = v.fallback(v.string(), "");
const yes = v.fallback(v.boolean(), true);
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const PICKED_VALUE = v.object({ name: v.string(), text: v.string(), span: v.nullable(v.tuple([whole, whole])) });

/** Each view's options and queries. What is missing or unknown in a stored one gives way to its default. */
const SECTIONS = {
  article: v.object({
    form: oneOf(["reader", "markdown", "text", "chunks", "metadata", "blocks"]),
    favor: oneOf(["balance", "precision", "recall"]),
    chunkLength: v.fallback(v.picklist(CHUNK_LENGTHS), "2000"),
  }),
  data: v.object({
    /** Null for the first kind that the page has. */
    kind: v.fallback(
      v.nullable(
        v.picklist(["product", "thread", "list", "microformats", "jsonLd", "microdata", "openGraph", "tables"]),
      ),
      null,
    ),
    tableIndex: v.fallback(whole, 0),
  }),
  pick: v.object({
    values: v.fallback(v.array(PICKED_VALUE), []),
    isList: v.fallback(v.boolean(), false),
    recipe: text,
    /** The recipe as it was last learned, which tells what the visitor has changed in it since. */
    learned: text,
  }),
  query: v.object({
    kind: oneOf(["selector", "xpath", "expression", "recipe"]),
    selector: text,
    xpath: text,
    expression: text,
    recipe: text,
  }),
  repairs: v.object({ shown: oneOf(["diff", "policies"]), logged: oneOf(POLICIES) }),
  tree: v.object({ policy: oneOf(POLICIES) }),
  tokens: v.object({ trim: yes }),
  layout: v.object({
    granularity: v.fallback(v.pipe(whole, v.minValue(1), v.maxValue(10)), 6),
    showsBoxes: yes,
    /** Null for the sample. */
    snapshot: v.fallback(v.nullable(v.object({ name: v.string(), json: v.string() })), null),
  }),
};

export type ViewName = keyof typeof SECTIONS;
export type Settings = { [View in ViewName]: v.InferOutput<(typeof SECTIONS)[View]> };

export const VIEW_NAMES = Object.keys(SECTIONS) as ViewName[];

export function readView(name: unknown): ViewName {
  return VIEW_NAMES.find((view) => view === name) ?? "article";
}

/** Lays stored settings, which may be anything, over others. */
export function readSettings(stored: Partial<Record<ViewName, unknown>>, base?: Settings): Settings {
  const read = (view: ViewName): unknown => v.parse(SECTIONS[view], { ...base?.[view], ...Object(stored[view]) });
  return Object.fromEntries(VIEW_NAMES.map((view) => [view, read(view)])) as Settings;
}

export const DEFAULT_SETTINGS: Settings = readSettings({});
