import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { childElementsOf } from "../facts/relations.js";
import type { Call, Definition } from "./call.js";
import type { Run } from "./run.js";
import { childNodesOf, isFalse } from "./text-of.js";
import { type Compiled, Type, type Value } from "./types.js";

/** The first argument as one element: a selector's first match, or a node such as `elements("a")[1]`. */
function firstElement(call: Call): (run: Run, scope: NodeId) => NodeId {
  if (call.literal(0, "string")) {
    const selector = call.selector(0);
    return (run, scope) => run.select(selector, scope, true)[0] ?? NONE;
  }
  const evaluate = call.value(0, Type.Node);
  return (run, scope) => {
    const value = evaluate(run, scope);
    return value?.type === Type.Node && run.store.isElement(value.node) ? value.node : NONE;
  };
}

function nodeList(run: Run, nodes: NodeId[], around: NodeId, parent: NodeId = NONE): Value {
  return { type: Type.Nodes, nodes, parent, origin: run.originOf(parent || (nodes[0] ?? around)) };
}

function elements(call: Call): Compiled {
  const selector = call.selector(0);
  return { type: Type.Nodes, evaluate: (run, scope) => nodeList(run, run.select(selector, scope, false), scope) };
}

function element(call: Call): Compiled {
  const selector = call.selector(0);
  return {
    type: Type.Node,
    evaluate(run, scope) {
      const [node] = run.select(selector, scope, true);
      return node === undefined ? null : { type: Type.Node, node, origin: run.originOf(node) };
    },
  };
}

function attrVal(call: Call): Compiled {
  const find = firstElement(call);
  const name = call.string(1);
  const htmlName = asciiLowerCase(name);
  return {
    type: Type.String,
    evaluate(run, scope) {
      const { store, finds } = run;
      const found = find(run, scope);
      const index = store.attributeIndex(
        found,
        store.names.find(store.tag(found) === 0 || store.isXml ? name : htmlName),
      );
      if (index < 0) {
        // A mistyped attribute is as much a miss as a mistyped selector.
        run.finds = finds;
        return null;
      }
      const origin = { element: found, offset: store.attributeStart(found, index), from: "attribute" } as const;
      return { type: Type.String, text: store.attributeValue(found, index), origin };
    },
  };
}

function content(call: Call): Compiled {
  const find = firstElement(call);
  return {
    type: Type.Nodes,
    evaluate(run, scope) {
      const found = find(run, scope);
      return nodeList(run, childNodesOf(run, found), scope, found);
    },
  };
}

function childElements(call: Call): Compiled {
  const find = firstElement(call);
  return {
    type: Type.Nodes,
    evaluate: (run, scope) => nodeList(run, childElementsOf(run.store, find(run, scope)), scope),
  };
}

function count(call: Call): Compiled {
  const evaluate = call.value(0, Type.List);
  return {
    type: Type.Number,
    evaluate(run, scope) {
      const list = evaluate(run, scope);
      const number =
        list?.type === Type.Nodes ? list.nodes.length : list?.type === Type.Strings ? list.texts.length : 0;
      return { type: Type.Number, number, origin: run.originOf(scope) };
    },
  };
}

function exists(call: Call): Compiled {
  const evaluate = call.value(0, Type.Any);
  return {
    type: Type.Boolean,
    evaluate: (run, scope) => ({
      type: Type.Boolean,
      isTrue: !isFalse(run, evaluate(run, scope)),
      origin: run.originOf(scope),
    }),
  };
}

export const FINDING_FUNCTIONS: Record<string, Definition> = {
  elements: { parameters: ["selector"], compile: elements },
  element: { parameters: ["selector"], compile: element },
  attrVal: { parameters: ["selector", "name"], compile: attrVal },
  content: { parameters: ["selector"], compile: content },
  childElements: { parameters: ["selector"], compile: childElements },
  count: { parameters: ["list"], compile: count },
  exists: { parameters: ["value"], compile: exists },
};
