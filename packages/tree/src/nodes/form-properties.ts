import { trimWhitespace } from "@tagmill/tokenizer/internal";
import type { Element } from "./element.js";
import { OWN_TEXT } from "./html-properties.js";
import { flag, integer, keyword, type Property, text } from "./reflection.js";

/** A control has no state apart from its markup, so what is set here is written when the page is. */
export interface FormProperties {
  /** A number on `li`, as in a browser. */
  value?: string;
  checked?: boolean;
  selected?: boolean;
  selectedIndex?: number;
  readonly options?: Element[];
  readonly selectedOptions?: Element[];
  readonly elements?: Element[];
  readonly form?: Element | null;
}

const INPUT_TYPES = `text hidden search tel url email password date month week time datetime-local number range color
  checkbox radio file submit image reset button`.split(/\s+/);
const LISTED = "button fieldset input object output select textarea";

function enclosing(element: Element, name: string): Element | null {
  let at = element.parentElement;
  while (at !== null && at.localName !== name) at = at.parentElement;
  return at;
}

function formOf(control: Element): Element | null {
  const id = control.getAttribute("form");
  if (id === null || !control.isConnected) return enclosing(control, "form");
  const named = control.ownerDocument?.getElementById(id);
  return named?.localName === "form" ? named : null;
}

function controlsOf(form: Element): Element[] {
  const listed = new Set(LISTED.split(" "));
  const root = (form.isConnected && form.id !== "" && form.ownerDocument) || form;
  return root
    .getElementsByTagName("*")
    .filter((control) => listed.has(control.localName) && control.type !== "image" && formOf(control) === form);
}

function optionsOf(select: Element): Element[] {
  return select.getElementsByTagName("option");
}

function selectedIn(select: Element): Element[] {
  const options = optionsOf(select);
  const marked = options.filter((option) => option.hasAttribute("selected"));
  if (select.multiple) return marked;
  if (marked.length > 0 || Number(select.getAttribute("size")) > 1) return marked.slice(-1);
  const isEnabled = ({ disabled, parentElement }: Element): boolean =>
    !disabled && !(parentElement !== select && parentElement?.disabled);
  return options.filter(isEnabled).slice(0, 1);
}

function choose(select: Element, chosen: Element | undefined): void {
  for (const option of optionsOf(select)) option.toggleAttribute("selected", option === chosen);
}

function isSelected(option: Element): boolean {
  const select = enclosing(option, "select");
  return select === null || select.multiple ? option.hasAttribute("selected") : selectedIn(select)[0] === option;
}

function setSelected(option: Element, value: unknown): void {
  const select = enclosing(option, "select");
  if (value && select !== null && !select.multiple) choose(select, option);
  else option.toggleAttribute("selected", Boolean(value));
}

function setChecked(input: Element, value: unknown): void {
  if (value && input.type === "radio" && input.name) {
    const form = formOf(input);
    for (const other of (input.getRootNode() as Element).getElementsByTagName("input")) {
      if (other.name === input.name && other.type === "radio" && formOf(other) === form)
        other.removeAttribute("checked");
    }
  }
  input.toggleAttribute("checked", Boolean(value));
}

function labelOf(option: Element): string {
  return trimWhitespace(option.textContent.replace(/[\t\n\f\r ]+/g, " "));
}

export function formProperties(): Property[] {
  const inputValue = (input: Element): string =>
    input.getAttribute("value") ?? (input.type === "checkbox" || input.type === "radio" ? "on" : "");
  return [
    ["type", "input", keyword("type", INPUT_TYPES)],
    ["type", "button", keyword("type", ["submit", "reset", "button"])],
    ["type", "select", { get: (select) => (select.multiple ? "select-multiple" : "select-one") }],
    ["type", "fieldset output textarea", { get: (element) => element.localName }],
    ["value", "button data param", text("value")],
    ["value", "li", integer("value", 0)],
    ["value", "output textarea", OWN_TEXT],
    ["value", "input", { ...text("value"), get: inputValue }],
    ["value", "option", { ...text("value"), get: (option) => option.getAttribute("value") ?? labelOf(option) }],
    [
      "value",
      "select",
      {
        get: (select) => selectedIn(select)[0]?.value ?? "",
        set: (select, value) =>
          choose(
            select,
            optionsOf(select).find((option) => option.value === String(value)),
          ),
      },
    ],
    [
      "selectedIndex",
      "select",
      {
        get: (select) => optionsOf(select).indexOf(selectedIn(select)[0]),
        set: (select, index) => choose(select, optionsOf(select)[Number(index)]),
      },
    ],
    ["text", "option", { ...OWN_TEXT, get: labelOf }],
    ["label", "option", { ...text("label"), get: (option) => option.getAttribute("label") ?? labelOf(option) }],
    ["checked", "input", { ...flag("checked"), set: setChecked }],
    ["selected", "option", { get: isSelected, set: setSelected }],
    ["options", "select datalist", { get: optionsOf }],
    ["selectedOptions", "select", { get: selectedIn }],
    ["elements", "form", { get: controlsOf }],
    ["form", LISTED, { get: formOf }],
  ];
}
