import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { childElementsOf } from "../facts/relations.js";
import { itemsOf } from "../json/path.js";
import { bindSelector } from "../selectors/selector.js";
import type { Call, Definition } from "./call.js";
import type { Run } from "./run.js";
import { childNodesOf, isFalse, nodesOf, omittedFrom } from "./text-of.js";
import { type Compiled, type Omitted, Type, type Value } from "./types.js";

interface Found {
  element: NodeId;
  omitted?: Omitted;
}

/** The first argument as one element: a selector's first match, a node such as `elements("a")[1]`, or a list's first. */
function firstElement(call: Call): (run: Run, scope: NodeId) => Found {
  if (call.literal(0, "string")) {
    const selector = call.selector(0);
    return (run, scope) => ({ element: run.select(selector, scope, true)[0] ?? NONE });
  }
  const evaluate = call.value(0, Type.Markup);
  return (run, scope) => {
    const value = evaluate(run, scope);
    return {
      element: (value && nodesOf(value).find((node) => run.store.isElement(node))) ?? NONE,
      omitted: omittedFrom(value),
    };
  };
}

export function nodeList(run: Run, all: NodeId[], around: NodeId, parent: NodeId = NONE, omitted?: Omitted): Value {
  const nodes = omitted ? all.filter((node) => !omitted.has(node)) : all;
  return { type: Type.Nodes, nodes, parent, omitted, origin: run.originOf(parent || (nodes[0] ?? around)) };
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
      const found = find(run, scope).element;
      const index = store.attributeIndex(
        found,
        store.names.find(store.tag(found) === 0 || store.isXml ? name : htmlName),
      );
      if (index < 0) {
        // A mistyped attribute is as much a miss as a mistyped selector.
        run.finds = finds;
        return null;
      }
      const origin = {
        element: found,
        offset: store.attributeStart(found, index),
        from: "attribute",
        attribute: htmlName,
      } as const;
      return { type: Type.String, text: store.attributeValue(found, index), origin };
    },
  };
}

function content(call: Call): Compiled {
  const find = firstElement(call);
  return {
    type: Type.Nodes,
    evaluate(run, scope) {
      const { element, omitted } = find(run, scope);
      return nodeList(run, childNodesOf(run, element), scope, element, omitted);
    },
  };
}

function childElements(call: Call): Compiled {
  const find = firstElement(call);
  return {
    type: Type.Nodes,
    evaluate(run, scope) {
      const { element, omitted } = find(run, scope);
      return nodeList(run, childElementsOf(run.store, element), scope, NONE, omitted);
    },
  };
}

function without(call: Call): Compiled {
  const { type, evaluate } = call.literal(0, "string") ? element(call) : call.compiled(0, Type.Markup);
  const selector = call.selector(1);
  return {
    type,
    evaluate(run, scope) {
      const value = evaluate(run, scope);
      if (value?.type !== Type.Node && value?.type !== Type.Nodes) return null;
      const bound = bindSelector(run.store, selector);
      const parent = value.type === Type.Nodes ? value.parent : NONE;
      const omitted = new Set(value.omitted);
      for (const root of parent === NONE ? nodesOf(value) : [parent]) {
        for (const match of bound.find(root, false, false)) omitted.add(match);
      }
      if (omitted.size === 0) return value;
      return parent === NONE ? { ...value, omitted } : nodeList(run, nodesOf(value), scope, parent, omitted);
    },
  };
}

function lengthOf(list: Value | null): number {
  if (list?.type === Type.Json) return itemsOf(list.json).length;
  return list === null
    ? 0
    : list.type === Type.Nodes
      ? list.nodes.length
      : list.type === Type.Strings
        ? list.texts.length
        : 1;
}

function count(call: Call): Compiled {
  const evaluate = call.value(0, Type.List);
  return {
    type: Type.Number,
    evaluate(run, scope) {
      return { type: Type.Number, number: lengthOf(evaluate(run, scope)), origin: run.originOf(scope) };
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
  without: { parameters: ["nodes", "selector"], compile: without },
  count: { parameters: ["list"], compile: count },
  exists: { parameters: ["value"], compile: exists },
};
