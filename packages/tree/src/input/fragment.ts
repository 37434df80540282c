import type { FragmentContext } from "@tagmill/normalizer/internal";
import { asciiLowerCase, Namespace } from "@tagmill/tokenizer/internal";
import { requireValidName } from "../nodes/names.js";
import type { DocumentFragment } from "../nodes/parent-node.js";
import { REPAIR_SUPPORT } from "../parsing/repair-options.js";
import { type TreeOptions, TreeParser } from "../parsing/tree-parser.js";
import { storeForParsing } from "./text.js";

export interface FragmentOptions extends TreeOptions {
  /** The element whose content this is. By default `template`, in which any element may stand, `td` included. */
  context?: string;
  /** The namespace of `context`. */
  namespace?: "html" | "svg" | "math";
}

const NAMESPACES = new Map([
  ["html", Namespace.Html],
  ["svg", Namespace.Svg],
  ["math", Namespace.MathMl],
]);

function contextOf({ context, namespace = "html" }: FragmentOptions): FragmentContext {
  const id = NAMESPACES.get(namespace);
  if (id === undefined) throw new TypeError(`namespace must be "html", "svg" or "math", not "${namespace}"`);
  const name = context ?? (namespace === "html" ? "template" : namespace);
  requireValidName("element", name);
  return { name: asciiLowerCase(name), namespace: id };
}

/** Parses a part of a page that arrives as chunks of text: `write` each, then `end`. */
export class FragmentParser extends TreeParser<DocumentFragment> {
  constructor(options: FragmentOptions = {}) {
    super(storeForParsing(), options, contextOf(options), REPAIR_SUPPORT);
  }
}

/** Parses a part of a page, as `innerHTML` does. */
export function parseFragment(html: string, options: FragmentOptions = {}): DocumentFragment {
  return new FragmentParser(options).end(html ?? null);
}
