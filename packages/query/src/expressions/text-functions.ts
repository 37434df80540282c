import { serialize } from "@tagmill/tree";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { readableText } from "../facts/readable-text.js";
import type { Call, Definition } from "./call.js";
import type { Run } from "./run.js";
import { joinWithin, nodesOf, nodeText, textOf } from "./text-of.js";
import { type Compiled, type Origin, Type, type Value } from "./types.js";

/** A function from its first argument to a string. Null passes through. */
export function toText(
  call: Call,
  accepted: Type,
  make: (run: Run, value: Value) => string | null,
  edits = false,
): Compiled {
  const evaluate = call.value(0, accepted);
  return {
    type: Type.String,
    evaluate(run, scope) {
      const value = evaluate(run, scope);
      const text = value && make(run, value);
      if (value === null || text === null) return null;
      const isEdited = edits && value.origin.from === "attribute" && text !== textOf(run, value);
      const origin: Origin = isEdited ? { ...value.origin, from: "edited attribute" } : value.origin;
      return { type: Type.String, text, origin };
    },
  };
}

function trim(call: Call): Compiled {
  return toText(call, Type.Text, (run, value) => textOf(run, value)?.trim() ?? null);
}

function replace(call: Call): Compiled {
  const search = call.search(1);
  // Only a pattern has groups for `$1` to name.
  const replacement = typeof search === "string" ? call.string(2).split("$").join("$$") : call.string(2);
  const make = (run: Run, value: Value): string | null => {
    const text = textOf(run, value);
    if (text === null) return null;
    if (text.length * replacement.length > 1_000_000) {
      run.budget.requireRoom((text.split(search).length - 1) * replacement.length);
    }
    return text.replaceAll(search, replacement);
  };
  return toText(call, Type.Text, make, true);
}

function match(call: Call): Compiled {
  const pattern = call.pattern(1);
  const make = (run: Run, value: Value): string | null => {
    const text = textOf(run, value);
    pattern.lastIndex = 0;
    const found = text === null ? null : pattern.exec(text);
    return found && (found.length === 1 ? found[0] : (found.slice(1).find((group) => group !== undefined) ?? null));
  };
  return toText(call, Type.Text, make, true);
}

function split(call: Call): Compiled {
  const evaluate = call.value(0, Type.Text);
  const separator = call.search(1);
  return {
    type: Type.Strings,
    evaluate(run, scope) {
      const value = evaluate(run, scope);
      const text = value && textOf(run, value);
      if (value === null || text === null) return null;
      const texts = separator === "" ? [...text] : text.split(separator).filter((part) => part !== undefined);
      return { type: Type.Strings, texts, origin: value.origin };
    },
  };
}

function join(call: Call): Compiled {
  const separator = call.has(1) ? call.string(1) : " ";
  return toText(call, Type.List, (run, value) => {
    if (value.type === Type.Strings) return joinWithin(run, value.texts, String, separator);
    const nodes = nodesOf(value).filter((node) => run.store.isElement(node) || run.store.isText(node));
    return nodes.length === 0 ? null : joinWithin(run, nodes, (node) => nodeText(run, node), separator);
  });
}

function collapsed(text: string): string {
  return text.replace(/[\t\n\f\r ]+/g, " ").trim();
}

function text(call: Call): Compiled {
  return toText(call, Type.Text, (run, value) => {
    if (value.type === Type.String) return collapsed(value.text);
    const { store } = run;
    const nodes = nodesOf(value);
    if (nodes.length === 0) return null;
    const readable = (node: NodeId): string =>
      store.isElement(node) ? run.facts.once(readableText).of(node) : collapsed(nodeText(run, node));
    return joinWithin(run, value.type === Type.Nodes && value.parent !== NONE ? [value.parent] : nodes, readable, "\n");
  });
}

function html(call: Call): Compiled {
  return toText(call, Type.Markup, (run, value) => {
    const nodes = nodesOf(value);
    return nodes.length === 0 ? null : joinWithin(run, nodes, (node) => serialize(run.store.handle(node)));
  });
}

export const TEXT_FUNCTIONS: Record<string, Definition> = {
  text: { parameters: ["nodes"], compile: text },
  html: { parameters: ["nodes"], compile: html },
  trim: { parameters: ["text"], compile: trim },
  replace: { parameters: ["text", "search", "replacement"], compile: replace },
  match: { parameters: ["text", "pattern"], compile: match },
  split: { parameters: ["text", "separator"], compile: split },
  join: { parameters: ["list", "separator?"], compile: join },
};
