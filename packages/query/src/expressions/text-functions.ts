import { detach } from "@tagmill/tokenizer/internal";
import { serialize } from "@tagmill/tree";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { ReadableText, readableText } from "../facts/readable-text.js";
import { itemsOf } from "../json/path.js";
import type { Call, Definition } from "./call.js";
import { publicNode } from "./public-node.js";
import type { Run } from "./run.js";
import { textWithDigitsApart } from "./text-in-markup.js";
import { joinWithin, nodesOf, nodeText, omittedFrom, textOf } from "./text-of.js";
import { type Compiled, fromJson, type Origin, Type, type Value } from "./types.js";

function originOfText(value: Value, isAsWritten = false): Origin {
  return nodesOf(value).length === 0 ? value.origin : { ...value.origin, markup: value, isAsWritten };
}

/** A function from its first argument to a string. Null passes through. */
export function toText(
  call: Call,
  accepted: Type,
  make: (run: Run, value: Value) => string | null,
  /** `joins` is for a text whose parts the user has put together as they wanted. */
  how: "reads" | "copies" | "edits" | "joins" = "reads",
): Compiled {
  const evaluate = call.value(0, accepted);
  return {
    type: Type.String,
    evaluate(run, scope) {
      const value = evaluate(run, scope);
      const text = value && make(run, value);
      if (value === null || text === null) return null;
      const isEdited = how === "edits" && value.origin.from === "attribute" && text !== textOf(run, value);
      const origin = how === "joins" ? value.origin : originOfText(value, how === "copies");
      return { type: Type.String, text, origin: isEdited ? { ...origin, from: "edited attribute" } : origin };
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
  return toText(call, Type.Text, make, "edits");
}

function match(call: Call): Compiled {
  const pattern = call.pattern(1);
  const make = (run: Run, value: Value): string | null => {
    const text = textWithDigitsApart(run, value);
    pattern.lastIndex = 0;
    const found = text === null ? null : pattern.exec(text);
    return found && (found.length === 1 ? found[0] : (found.slice(1).find((group) => group !== undefined) ?? null));
  };
  return toText(call, Type.Text, make, "edits");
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
      return { type: Type.Strings, texts, origin: { ...originOfText(value), attribute: undefined } };
    },
  };
}

function join(call: Call): Compiled {
  const separator = call.has(1) ? call.string(1) : " ";
  const make = (run: Run, value: Value): string | null => {
    if (value.type === Type.Strings) return joinWithin(run, value.texts, String, separator);
    if (value.type === Type.Json) {
      const items = itemsOf(value.json).flatMap((item) => fromJson(item, value.origin) ?? []);
      return joinWithin(run, items, (item) => textOf(run, item) ?? "", separator);
    }
    if (value.type !== Type.Nodes) return textOf(run, value);
    const nodes = value.nodes.filter((node) => run.store.isElement(node) || run.store.isText(node));
    return nodes.length === 0 ? null : joinWithin(run, nodes, (node) => nodeText(run, node, value.omitted), separator);
  };
  return toText(call, Type.List, make, "joins");
}

function collapsed(text: string): string {
  return text.replace(/[\t\n\f\r ]+/g, " ").trim();
}

function text(call: Call): Compiled {
  return toText(call, Type.Text, (run, value) => {
    if (value.type === Type.Strings)
      return value.texts.length === 0 ? null : joinWithin(run, value.texts, collapsed, "\n");
    if (value.type !== Type.Node && value.type !== Type.Nodes) return collapsed(textOf(run, value) ?? "");
    const { store } = run;
    const { omitted } = value;
    const nodes = nodesOf(value);
    if (nodes.length === 0) return null;
    const reader = omitted
      ? new ReadableText(store, { replace: (at) => (omitted.has(at) ? "" : undefined) })
      : run.facts.once(readableText);
    const readable = (node: NodeId): string => (store.isText(node) ? collapsed(store.data(node)) : reader.of(node));
    return joinWithin(run, value.type === Type.Nodes && value.parent !== NONE ? [value.parent] : nodes, readable, "\n");
  });
}

function html(call: Call): Compiled {
  return toText(call, Type.Markup, (run, value) => {
    const nodes = nodesOf(value);
    // Until it is copied, a serialized element is a chain of pieces that takes many times the room of its text.
    const write = (node: NodeId): string => detach(serialize(publicNode(run, node, omittedFrom(value))));
    return nodes.length === 0 ? null : joinWithin(run, nodes, write);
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
