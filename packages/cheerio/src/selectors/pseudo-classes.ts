import { type Condition, InsideText, type TreeFacts } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";

const BR = knownName("br");
const CONTROL = ":is(input, select, textarea)";

/** jQuery's pseudo-classes, and those that cheerio reads off attributes where a browser keeps a state. */
export const SHORTHANDS: Record<string, string> = {
  header: "h1, h2, h3, h4, h5, h6",
  parent: ":not(:empty)",
  input: `${CONTROL}, button`,
  button: "button, input[type=button]",
  text: 'input:is([type=text], [type=""], :not([type]))',
  ...Object.fromEntries(
    ["checkbox", "file", "image", "password", "radio", "reset", "submit"].map((type) => [type, `[type=${type}]`]),
  ),
  selected: "option[selected], select:not([multiple], :has(> option[selected])) > option:first-of-type",
  checked: "input[checked]:is([type=checkbox], [type=radio]), :selected",
  disabled: `:is(${CONTROL}, button, fieldset, optgroup, option)[disabled], optgroup[disabled] > option`,
  enabled: ":not(:disabled)",
  required: `${CONTROL}[required]`,
  optional: `${CONTROL}:not([required])`,
  link: ":is(a, area, link)[href]",
  "any-link": ":link",
};

function isEmpty(store: NodeStore, element: NodeId): boolean {
  for (let at = store.firstChild(element); at !== NONE; at = store.following(at, element)) {
    if (store.isElement(at) || (store.isText(at) && store.data(at) !== "")) return false;
  }
  return true;
}

export const STRUCTURAL: Record<string, Condition> = {
  scope: { kind: "scope" },
  root: {
    kind: "custom",
    bind:
      ({ store }) =>
      (element) =>
        !store.isElement(store.parent(element)),
  },
  empty: {
    kind: "custom",
    bind:
      ({ store }) =>
      (element) =>
        isEmpty(store, element),
  },
};

/** To `:contains`, a `<br>` is a line end. */
function textIn(store: NodeStore, node: NodeId): string {
  return store.isText(node) ? store.data(node) : store.tag(node) === BR ? "\n" : "";
}

const writtenText = (facts: TreeFacts): InsideText => new InsideText(facts, (node) => textIn(facts.store, node));
const lowerCaseText = (facts: TreeFacts): InsideText =>
  new InsideText(facts, (node) => textIn(facts.store, node).toLowerCase());

export function containing(text: string, ignoresCase: boolean): Condition {
  const wanted = ignoresCase ? text.toLowerCase() : text;
  return { kind: "custom", bind: (facts) => facts.once(ignoresCase ? lowerCaseText : writtenText).containing(wanted) };
}

type Position = <Item>(items: Item[], index: number) => Item[];

/** jQuery's filters on the place of a match among all the matches. */
export const POSITIONS: Record<string, Position> = {
  first: (items) => items.slice(0, 1),
  last: (items) => items.slice(-1),
  even: (items) => items.filter((_, index) => index % 2 === 0),
  odd: (items) => items.filter((_, index) => index % 2 === 1),
  eq: (items, index) => (index >= -items.length ? items.slice(index).slice(0, 1) : []),
  nth: (items, index) => POSITIONS.eq(items, index),
  lt: (items, index) => items.slice(0, index),
  gt: (items, index) => (index === -1 || Number.isNaN(index) ? [] : items.slice(index + 1)),
};
