import { asciiLowerCase, trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { firstChildElement, nearest, nextElement, parentElement } from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";

const INPUT_TYPE =
  /^(?:hidden|text|search|tel|url|email|password|date|month|week|time|datetime-local|number|range|color|checkbox|radio|file|submit|image|reset|button)$/;
/** The types to which `readonly` applies. */
export const TYPED_IN = /^(?:text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;
export const FLOATING_POINT = /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?$/;

export function inputType(facts: TreeFacts, input: NodeId): string {
  const type = asciiLowerCase(facts.attribute(input, "type") ?? "");
  return INPUT_TYPE.test(type) ? type : "text";
}

/** The type of an input, and "" for any other element. */
export function typeIfInput(facts: TreeFacts, element: NodeId): string {
  return facts.tagName(element) === "input" ? inputType(facts, element) : "";
}

/** The value of a text-like input, after the standard's sanitization. */
export function inputValue(facts: TreeFacts, input: NodeId): string {
  const type = inputType(facts, input);
  const value = facts.attribute(input, "value") ?? "";
  if (type === "number") return FLOATING_POINT.test(value) && Number.isFinite(Number(value)) ? value : "";
  const line = value.replace(/[\n\r]/g, "");
  return type === "url" || type === "email" ? trimWhitespace(line) : line;
}

export function isSubmitButton(facts: TreeFacts, element: NodeId): boolean {
  if (facts.tagName(element) !== "button") return /^(?:submit|image)$/.test(typeIfInput(facts, element));
  const type = asciiLowerCase(facts.attribute(element, "type") ?? "");
  if (type === "submit" || type === "reset" || type === "button") return type === "submit";
  return facts.tagName(facts.store.parent(element)) !== "select";
}

export function canBeDisabled(facts: TreeFacts, element: NodeId): boolean {
  return /^(?:button|input|select|textarea|fieldset|optgroup|option)$/.test(facts.tagName(element));
}

/** Finds the select to which an option or group belongs, or NONE. */
export function owningSelects(facts: TreeFacts): (element: NodeId) => NodeId {
  const find = nearest(facts.store, parentElement, (at) => /^(?:select|datalist|option)$/.test(facts.tagName(at)));
  return (element) => {
    const owner = find(parentElement(facts.store, element));
    return facts.tagName(owner) === "select" ? owner : NONE;
  };
}

/** Whether an option or group is disabled by itself or its group, whatever its select is. */
export function disabledOptions(facts: TreeFacts): Test {
  const find = nearest(facts.store, parentElement, (at) =>
    /^(?:select|datalist|option|optgroup)$/.test(facts.tagName(at)),
  );
  return (element) => {
    if (facts.has(element, "disabled")) return true;
    const group = facts.tagName(element) === "option" ? find(parentElement(facts.store, element)) : NONE;
    return facts.tagName(group) === "optgroup" && facts.has(group, "disabled");
  };
}

export function disabledControls(facts: TreeFacts): Test {
  const { store } = facts;
  const findLegend = nearest(store, nextElement, (element) => facts.tagName(element) === "legend");
  const findDisabledPart = nearest(store, parentElement, (element) => {
    const parent = store.parent(element);
    if (facts.tagName(parent) !== "fieldset" || !facts.has(parent, "disabled")) return false;
    return facts.tagName(element) !== "legend" || element !== findLegend(firstChildElement(store, parent));
  });
  const isDisabledControl: Test = (element) => facts.has(element, "disabled") || findDisabledPart(element) !== NONE;
  return (element) => {
    if (!canBeDisabled(facts, element)) return false;
    if (!facts.tagName(element).startsWith("opt")) return isDisabledControl(element);
    const select = facts.once(owningSelects)(element);
    return facts.once(disabledOptions)(element) || (select !== NONE && isDisabledControl(select));
  };
}

export function editableElements(facts: TreeFacts): Test {
  const declared = (element: NodeId): string =>
    asciiLowerCase(facts.attribute(element, "contenteditable") ?? "inherit");
  const findHolder = nearest(
    facts.store,
    parentElement,
    (element) => facts.store.tag(element) === 0 || /^(?:|true|false|plaintext-only)$/.test(declared(element)),
  );
  const isDisabled = facts.once(disabledControls);
  return (element) => {
    const name = facts.tagName(element);
    if (name === "input" && !TYPED_IN.test(inputType(facts, element))) return false;
    if (name === "input" || name === "textarea") return !facts.has(element, "readonly") && !isDisabled(element);
    const holder = findHolder(element);
    return facts.store.tag(holder) !== 0 && declared(holder) !== "false";
  };
}
