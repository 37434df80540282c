import type { XPathType } from "./syntax.js";

export interface Signature {
  result: XPathType;
  /** "any" is not converted. After the last of `concat`, more of its kind may follow. */
  parameters: (XPathType | "any")[];
  least: number;
  /** Whether a missing argument is the context node. */
  defaultsToContext?: boolean;
}

function takes(result: XPathType, ...parameters: Signature["parameters"]): Signature {
  return { result, parameters, least: parameters.length };
}

function ofContext(result: XPathType, parameter: XPathType): Signature {
  return { result, parameters: [parameter], least: 0, defaultsToContext: true };
}

/** XPath 1.0, section 4. */
export function coreSignatures(): Record<string, Signature> {
  return {
    last: takes("number"),
    position: takes("number"),
    count: takes("number", "nodes"),
    id: takes("nodes", "any"),
    "local-name": ofContext("string", "nodes"),
    "namespace-uri": ofContext("string", "nodes"),
    name: ofContext("string", "nodes"),
    string: ofContext("string", "string"),
    concat: takes("string", "string", "string"),
    "starts-with": takes("boolean", "string", "string"),
    contains: takes("boolean", "string", "string"),
    "substring-before": takes("string", "string", "string"),
    "substring-after": takes("string", "string", "string"),
    substring: { ...takes("string", "string", "number", "number"), least: 2 },
    "string-length": ofContext("number", "string"),
    "normalize-space": ofContext("string", "string"),
    translate: takes("string", "string", "string", "string"),
    boolean: takes("boolean", "boolean"),
    not: takes("boolean", "boolean"),
    true: takes("boolean"),
    false: takes("boolean"),
    lang: takes("boolean", "string"),
    number: ofContext("number", "number"),
    sum: takes("number", "nodes"),
    floor: takes("number", "number"),
    ceiling: takes("number", "number"),
    round: takes("number", "number"),
  };
}

/** What to write in place of the functions that people bring from later versions and from other tools. */
export const REPLACEMENTS: Record<string, string> = {
  "ends-with": "substring(a, string-length(a) - string-length(b) + 1) = b",
  "lower-case": "translate(a, 'ABC…', 'abc…')",
  "upper-case": "translate(a, 'abc…', 'ABC…')",
  "has-class": "contains(concat(' ', normalize-space(@class), ' '), ' name ')",
  exists: "boolean(a)",
  empty: "not(a)",
};
