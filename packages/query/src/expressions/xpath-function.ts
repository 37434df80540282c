import type { NodeId } from "@tagmill/tree/internal";
import { XPathError } from "../errors.js";
import { dataModel, indexOf, type NodeSet, ownerOf } from "../xpath/data-model.js";
import { compileXPath, runXPath, XPath } from "../xpath/xpath.js";
import type { Call, Definition } from "./call.js";
import { nodeList } from "./finding-functions.js";
import type { Run } from "./run.js";
import { type Compiled, type Origin, Type, type Value } from "./types.js";

const TYPES = { string: Type.String, number: Type.Number, boolean: Type.Boolean, nodes: Type.Nodes };

function attributeValues(run: Run, nodes: NodeSet, scope: NodeId): Value {
  const model = run.facts.once(dataModel);
  const [first = scope] = nodes;
  const isAttribute = first < 0 && model.bindingOf(first) === undefined;
  const offset = isAttribute
    ? run.store.attributeStart(ownerOf(first), indexOf(first))
    : run.store.start(ownerOf(first));
  const origin: Origin = {
    ...run.originOf(ownerOf(first)),
    offset,
    from: isAttribute ? "attribute" : "text",
    attribute: model.nameOf(first) || "*",
  };
  return { type: Type.Strings, texts: nodes.map((node) => model.stringOf(node)), origin };
}

function compileIn(call: Call): XPath {
  try {
    return compileXPath(call.string(0), { limits: { queryDepth: call.maximumDepth } });
  } catch (error) {
    if (!(error instanceof XPathError)) throw error;
    return call.fail(0, `in the XPath, ${error.reason}`, call.literal(0, "string")?.offsets?.[error.offset]);
  }
}

function xpath(call: Call): Compiled {
  const expression = compileIn(call);
  const givesAttributes = XPath.mayGiveAttributes(expression);
  return {
    type: givesAttributes ? Type.Attributes : TYPES[expression.type],
    evaluate(run, scope) {
      const value = runXPath(run.store, expression, scope);
      const origin = run.originOf(scope);
      if (typeof value === "object") {
        run.noteSearch(value.length > 0, value.map(ownerOf));
        return givesAttributes ? attributeValues(run, value, scope) : nodeList(run, [...value], scope);
      }
      if (typeof value === "boolean") return { type: Type.Boolean, isTrue: value, origin };
      // JSON has no NaN or infinity.
      if (typeof value === "number")
        return Number.isFinite(value) ? { type: Type.Number, number: value, origin } : null;
      run.noteSearch(value !== "", []);
      return { type: Type.String, text: value, origin };
    },
  };
}

export const XPATH_FUNCTIONS: Record<string, Definition> = { xpath: { parameters: ["expression"], compile: xpath } };
