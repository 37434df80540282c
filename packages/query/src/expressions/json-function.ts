import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { quoted } from "../errors.js";
import type { TreeFacts } from "../facts/tree-facts.js";
import { type Embedded, embeddedValues, plainJson } from "../json/embedded.js";
import type { JsonValue } from "../json/json-value.js";
import { type JsonPath, parsePath, reach } from "../json/path.js";
import { bindSelector } from "../selectors/selector.js";
import type { Call, Definition } from "./call.js";
import { nodeList } from "./finding-functions.js";
import type { Run } from "./run.js";
import { holderOf } from "./text-in-markup.js";
import { nodeText, omittedFrom, textOf } from "./text-of.js";
import { type Compiled, type Evaluate, fromJson, type Origin, Type, type Value } from "./types.js";

interface Source {
  origin: Origin;
  read(): Embedded[];
  /** For a text that was asked for by itself, and so must hold JSON. */
  text?(): string;
}

function parsedNodes(_: TreeFacts): Map<NodeId, Embedded[]> {
  return new Map();
}

function nodeSource(run: Run, node: NodeId): Source {
  const read = (): Embedded[] => {
    const known = run.facts.once(parsedNodes);
    const values = known.get(node) ?? embeddedValues(nodeText(run, node));
    known.set(node, values);
    return values;
  };
  return { origin: run.originOf(node), read };
}

function sourcesInNodes(run: Run, value: Value): Source[] {
  const holder = holderOf(value);
  // In a list of scripts, most hold no JSON.
  const isList = value.type === Type.Nodes && value.parent === NONE;
  if (isList && (value.nodes.length !== 1 || run.facts.tagName(holder) === "script"))
    return value.nodes.map((node) => nodeSource(run, node));
  const scripts = bindSelector(run.store, "script").find(holder, false, false);
  if (scripts.length > 0 || holder === DOCUMENT)
    return scripts.filter((script) => !omittedFrom(value)?.has(script)).map((script) => nodeSource(run, script));
  return [{ ...nodeSource(run, holder), text: () => nodeText(run, holder) }];
}

function sourcesOf(run: Run, given: Value, scope: NodeId): Source[] {
  // In a record that `each` made from JSON, ":scope" is that record's item.
  const isScope = holderOf(given) !== NONE && holderOf(given) === run.originOf(scope).element;
  const value = run.item !== null && isScope ? run.item : given;
  const { origin } = value;
  if (value.type === Type.Json) return [{ origin, read: () => [{ name: "", value: value.json }] }];
  if (value.type === Type.Strings) return value.texts.map((text) => ({ origin, read: () => embeddedValues(text) }));
  if (value.type === Type.Node || value.type === Type.Nodes) return sourcesInNodes(run, value);
  const text = textOf(run, value) ?? "";
  return [{ origin, read: () => embeddedValues(text), text: () => text }];
}

/** A path may start at a value, or at the name that a script gives it. */
function reachIn(path: JsonPath, { name, value }: Embedded): JsonValue[] {
  const found = reach(path, value);
  if (found.length > 0 || name === "") return found;
  const named = { [name]: value };
  return [...reach(path, named), ...reach(path, { window: named })];
}

/** An element with no script is a record that lacks the value, and no error. */
function scriptsAt(run: Run, scope: NodeId): Value {
  const isScript = run.facts.tagName(scope) === "script";
  return nodeList(run, isScript ? [scope] : bindSelector(run.store, "script").find(scope, false, false), scope);
}

/** The first argument: left out, it is the current item or element, and a string that is not JSON is a selector. */
function subjectOf(call: Call): Evaluate {
  if (!call.has(1)) return (run, scope) => run.item ?? scriptsAt(run, scope);
  const literal = call.literal(0, "string")?.text;
  if (literal === undefined || plainJson(literal) !== undefined) return call.value(0, Type.Text);
  const selector = call.selector(0);
  return (run, scope) => nodeList(run, run.select(selector, scope, false), scope);
}

function json(call: Call): Compiled {
  const subject = subjectOf(call);
  const index = call.has(1) ? 1 : 0;
  const written =
    call.literal(index, "string") ??
    call.fail(index, 'json() needs a path in quotes, such as "offers.price", or "" for the whole');
  const path = parsePath(written.text, (reason, at) =>
    call.fail(index, `in the path, ${reason}`, written.offsets?.[at]),
  );
  return {
    type: Type.Json,
    evaluate(run, scope) {
      const { finds } = run;
      const value = subject(run, scope);
      // A mistyped path is as much a miss as a mistyped selector.
      run.searches++;
      run.finds = finds;
      const all: JsonValue[] = [];
      let first: Origin | undefined;
      for (const { origin, read, text } of value ? sourcesOf(run, value, scope) : []) {
        const values = read();
        const shown = values.length === 0 ? text?.().trim() : "";
        if (shown) run.fail(`cannot read ${quoted(shown)} as JSON`, shown, origin);
        for (const embedded of values) {
          for (const found of reachIn(path, embedded)) {
            run.finds = finds + 1;
            if (!path.isList) return fromJson(found, origin);
            first ??= origin;
            all.push(found);
          }
        }
      }
      return path.isList ? fromJson(all, first ?? run.originOf(scope)) : null;
    },
  };
}

export const JSON_FUNCTIONS: Record<string, Definition> = { json: { parameters: ["value", "path?"], compile: json } };
