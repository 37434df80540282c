import { Namespace } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import type { Page, Test } from "../../page/page.js";
import { canBeDisabled, disabledControls, editableElements, inputValue, TYPED_IN, typeIfInput } from "./controls.js";
import { forms } from "./forms.js";
import { inputRange } from "./input-range.js";
import { invalidElements, validatedControls } from "./validity.js";

type State = (page: Page, element: NodeId) => boolean;

const RESERVED_NAME = /^(?:annotation-xml|color-profile|font-face(?:-src|-uri|-format|-name)?|missing-glyph)$/;

function isEmpty({ store }: Page, element: NodeId): boolean {
  for (let at = store.firstChild(element); at !== NONE; at = store.nextSibling(at)) {
    if (store.isElement(at) || (store.isText(at) && store.data(at) !== "")) return false;
  }
  return true;
}

function isLink(page: Page, element: NodeId): boolean {
  const name = page.store.localName(element);
  if (page.store.namespace(element) === Namespace.Svg) {
    return name === "a" && (page.has(element, "href") || page.has(element, "xlink:href"));
  }
  return page.store.tag(element) !== 0 && (name === "a" || name === "area") && page.has(element, "href");
}

function isChecked(page: Page, element: NodeId): boolean {
  if (page.tagName(element) === "option") return page.once(forms).isSelected(element);
  const type = typeIfInput(page, element);
  if ((type !== "radio" && type !== "checkbox") || !page.has(element, "checked")) return false;
  return type === "checkbox" || page.once(forms).radioGroups.get(element)?.checked === element;
}

function isDefault(page: Page, element: NodeId): boolean {
  if (page.tagName(element) === "option") return page.has(element, "selected");
  const type = typeIfInput(page, element);
  if (type === "radio" || type === "checkbox") return page.has(element, "checked");
  return page.once(forms).isDefaultButton(element);
}

function isIndeterminate(page: Page, element: NodeId): boolean {
  if (page.tagName(element) === "progress") return !page.has(element, "value");
  return typeIfInput(page, element) === "radio" && page.once(forms).radioGroups.get(element)?.checked === NONE;
}

function isRequired(page: Page, element: NodeId): boolean {
  if (!page.has(element, "required")) return false;
  const type = typeIfInput(page, element);
  return (
    /^(?:select|textarea)$/.test(page.tagName(element)) || TYPED_IN.test(type) || /^(?:checkbox|radio|file)$/.test(type)
  );
}

function showsPlaceholder(page: Page, element: NodeId): boolean {
  if (!page.has(element, "placeholder")) return false;
  if (page.tagName(element) === "textarea") return isEmpty(page, element);
  const takesPlaceholder = /^(?:text|search|tel|url|email|password|number)$/.test(typeIfInput(page, element));
  return takesPlaceholder && inputValue(page, element) === "";
}

/** Null for an element that has no range. */
function isInRange(page: Page, element: NodeId): boolean | null {
  if (page.tagName(element) !== "input" || !page.once(validatedControls)(element)) return null;
  if (typeIfInput(page, element) === "range") return true;
  const range = inputRange(page, element);
  // Chromium takes an empty value to be in range even where there are no bounds.
  return range?.isBounded || range?.isEmpty ? !range.isOutside : null;
}

function isValid(page: Page, element: NodeId): boolean {
  const hasValidity = /^(?:form|fieldset)$/.test(page.tagName(element)) || page.once(validatedControls)(element);
  return hasValidity && !page.once(invalidElements)(element);
}

/** No script runs, so no custom element is ever defined. */
function isDefined(page: Page, element: NodeId): boolean {
  const name = page.tagName(element);
  return name === "" || ((!name.includes("-") || RESERVED_NAME.test(name)) && !page.has(element, "is"));
}

/** The pseudo-classes without arguments that an element of a static page can have. */
const STATES: Record<string, State> = {
  root: (page, element) => page.store.parent(element) === DOCUMENT,
  empty: isEmpty,
  link: isLink,
  "any-link": isLink,
  "-webkit-any-link": isLink,
  defined: isDefined,
  open: (page, element) => /^(?:details|dialog)$/.test(page.tagName(element)) && page.has(element, "open"),
  paused: (page, element) => /^(?:audio|video)$/.test(page.tagName(element)),
  muted: (page, element) => /^(?:audio|video)$/.test(page.tagName(element)) && page.has(element, "muted"),
  checked: isChecked,
  default: isDefault,
  indeterminate: isIndeterminate,
  disabled: (page, element) => page.once(disabledControls)(element),
  enabled: (page, element) => canBeDisabled(page, element) && !page.once(disabledControls)(element),
  required: isRequired,
  optional: (page, element) =>
    /^(?:input|select|textarea|button)$/.test(page.tagName(element)) && !isRequired(page, element),
  "read-write": (page, element) => page.once(editableElements)(element),
  "read-only": (page, element) => page.store.tag(element) !== 0 && !page.once(editableElements)(element),
  "placeholder-shown": showsPlaceholder,
  valid: isValid,
  invalid: (page, element) => page.once(invalidElements)(element),
  "in-range": (page, element) => isInRange(page, element) === true,
  "out-of-range": (page, element) => isInRange(page, element) === false,
};

export function isState(name: string): boolean {
  return Object.hasOwn(STATES, name);
}

export function stateTest(page: Page, name: string): Test {
  const state = STATES[name];
  return (element) => state(page, element);
}
