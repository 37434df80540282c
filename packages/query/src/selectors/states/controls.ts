import { asciiLowerCase, trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { Page, Test } from "../../page/page.js";
import { firstChildElement, nearest, nextElement, parentElement } from "../../page/relations.js";

const INPUT_TYPE =
  /^(?:hidden|text|search|tel|url|email|password|date|month|week|time|datetime-local|number|range|color|checkbox|radio|file|submit|image|reset|button)$/;
/** The types to which `readonly` applies. */
export const TYPED_IN = /^(?:text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;
export const FLOATING_POINT = /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?$/;

export function inputType(page: Page, input: NodeId): string {
  const type = asciiLowerCase(page.attribute(input, "type") ?? "");
  return INPUT_TYPE.test(type) ? type : "text";
}

/** The type of an input, and "" for any other element. */
export function typeIfInput(page: Page, element: NodeId): string {
  return page.tagName(element) === "input" ? inputType(page, element) : "";
}

/** The value of a text-like input, after the standard's sanitization. */
export function inputValue(page: Page, input: NodeId): string {
  const type = inputType(page, input);
  const value = page.attribute(input, "value") ?? "";
  if (type === "number") return FLOATING_POINT.test(value) && Number.isFinite(Number(value)) ? value : "";
  const line = value.replace(/[\n\r]/g, "");
  return type === "url" || type === "email" ? trimWhitespace(line) : line;
}

export function isSubmitButton(page: Page, element: NodeId): boolean {
  if (page.tagName(element) !== "button") return /^(?:submit|image)$/.test(typeIfInput(page, element));
  const type = asciiLowerCase(page.attribute(element, "type") ?? "");
  if (type === "submit" || type === "reset" || type === "button") return type === "submit";
  return page.tagName(page.store.parent(element)) !== "select";
}

export function canBeDisabled(page: Page, element: NodeId): boolean {
  return /^(?:button|input|select|textarea|fieldset|optgroup|option)$/.test(page.tagName(element));
}

/** Finds the select to which an option or group belongs, or NONE. */
export function owningSelects(page: Page): (element: NodeId) => NodeId {
  const find = nearest(page.store, parentElement, (at) => /^(?:select|datalist|option)$/.test(page.tagName(at)));
  return (element) => {
    const owner = find(parentElement(page.store, element));
    return page.tagName(owner) === "select" ? owner : NONE;
  };
}

/** Whether an option or group is disabled by itself or its group, whatever its select is. */
export function disabledOptions(page: Page): Test {
  const find = nearest(page.store, parentElement, (at) =>
    /^(?:select|datalist|option|optgroup)$/.test(page.tagName(at)),
  );
  return (element) => {
    if (page.has(element, "disabled")) return true;
    const group = page.tagName(element) === "option" ? find(parentElement(page.store, element)) : NONE;
    return page.tagName(group) === "optgroup" && page.has(group, "disabled");
  };
}

export function disabledControls(page: Page): Test {
  const { store } = page;
  const findLegend = nearest(store, nextElement, (element) => page.tagName(element) === "legend");
  const findDisabledPart = nearest(store, parentElement, (element) => {
    const parent = store.parent(element);
    if (page.tagName(parent) !== "fieldset" || !page.has(parent, "disabled")) return false;
    return page.tagName(element) !== "legend" || element !== findLegend(firstChildElement(store, parent));
  });
  const isDisabledControl: Test = (element) => page.has(element, "disabled") || findDisabledPart(element) !== NONE;
  return (element) => {
    if (!canBeDisabled(page, element)) return false;
    if (!page.tagName(element).startsWith("opt")) return isDisabledControl(element);
    const select = page.once(owningSelects)(element);
    return page.once(disabledOptions)(element) || (select !== NONE && isDisabledControl(select));
  };
}

export function editableElements(page: Page): Test {
  const declared = (element: NodeId): string => asciiLowerCase(page.attribute(element, "contenteditable") ?? "inherit");
  const findHolder = nearest(
    page.store,
    parentElement,
    (element) => page.store.tag(element) === 0 || /^(?:|true|false|plaintext-only)$/.test(declared(element)),
  );
  const isDisabled = page.once(disabledControls);
  return (element) => {
    const name = page.tagName(element);
    if (name === "input" && !TYPED_IN.test(inputType(page, element))) return false;
    if (name === "input" || name === "textarea") return !page.has(element, "readonly") && !isDisabled(element);
    const holder = findHolder(element);
    return page.store.tag(holder) !== 0 && declared(holder) !== "false";
  };
}
