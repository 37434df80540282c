import { Namespace } from "@tagmill/tokenizer/internal";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import { canBeDisabled, disabledControls, editableElements, inputValue, TYPED_IN, typeIfInput } from "./controls.js";
import { forms } from "./forms.js";
import { inputRange } from "./input-range.js";
import { invalidElements, validatedControls } from "./validity.js";

type State = (facts: TreeFacts, element: NodeId) => boolean;

const RESERVED_NAME = /^(?:annotation-xml|color-profile|font-face(?:-src|-uri|-format|-name)?|missing-glyph)$/;

function isEmpty({ store }: TreeFacts, element: NodeId): boolean {
  for (let at = store.firstChild(element); at !== NONE; at = store.nextSibling(at)) {
    if (store.isElement(at) || (store.isText(at) && store.data(at) !== "")) return false;
  }
  return true;
}

function isLink(facts: TreeFacts, element: NodeId): boolean {
  const name = facts.store.localName(element);
  if (facts.store.namespace(element) === Namespace.Svg) {
    return name === "a" && (facts.has(element, "href") || facts.has(element, "xlink:href"));
  }
  return facts.store.tag(element) !== 0 && (name === "a" || name === "area") && facts.has(element, "href");
}

function isChecked(facts: TreeFacts, element: NodeId): boolean {
  if (facts.tagName(element) === "option") return facts.once(forms).isSelected(element);
  const type = typeIfInput(facts, element);
  if ((type !== "radio" && type !== "checkbox") || !facts.has(element, "checked")) return false;
  return type === "checkbox" || facts.once(forms).radioGroups.get(element)?.checked === element;
}

function isDefault(facts: TreeFacts, element: NodeId): boolean {
  if (facts.tagName(element) === "option") return facts.has(element, "selected");
  const type = typeIfInput(facts, element);
  if (type === "radio" || type === "checkbox") return facts.has(element, "checked");
  return facts.once(forms).isDefaultButton(element);
}

function isIndeterminate(facts: TreeFacts, element: NodeId): boolean {
  if (facts.tagName(element) === "progress") return !facts.has(element, "value");
  return typeIfInput(facts, element) === "radio" && facts.once(forms).radioGroups.get(element)?.checked === NONE;
}

function isRequired(facts: TreeFacts, element: NodeId): boolean {
  if (!facts.has(element, "required")) return false;
  const type = typeIfInput(facts, element);
  return (
    /^(?:select|textarea)$/.test(facts.tagName(element)) ||
    TYPED_IN.test(type) ||
    /^(?:checkbox|radio|file)$/.test(type)
  );
}

function showsPlaceholder(facts: TreeFacts, element: NodeId): boolean {
  if (!facts.has(element, "placeholder")) return false;
  if (facts.tagName(element) === "textarea") return isEmpty(facts, element);
  const takesPlaceholder = /^(?:text|search|tel|url|email|password|number)$/.test(typeIfInput(facts, element));
  return takesPlaceholder && inputValue(facts, element) === "";
}

/** Null for an element that has no range. */
function isInRange(facts: TreeFacts, element: NodeId): boolean | null {
  if (facts.tagName(element) !== "input" || !facts.once(validatedControls)(element)) return null;
  if (typeIfInput(facts, element) === "range") return true;
  const range = inputRange(facts, element);
  // Chromium takes an empty value to be in range even where there are no bounds.
  return range?.isBounded || range?.isEmpty ? !range.isOutside : null;
}

function isValid(facts: TreeFacts, element: NodeId): boolean {
  const hasValidity = /^(?:form|fieldset)$/.test(facts.tagName(element)) || facts.once(validatedControls)(element);
  return hasValidity && !facts.once(invalidElements)(element);
}

/** No script runs, so no custom element is ever defined. */
function isDefined(facts: TreeFacts, element: NodeId): boolean {
  const name = facts.tagName(element);
  return name === "" || ((!name.includes("-") || RESERVED_NAME.test(name)) && !facts.has(element, "is"));
}

/** The pseudo-classes without arguments that an element of a static page can have. */
const STATES: Record<string, State> = {
  root: (facts, element) => facts.store.parent(element) === DOCUMENT,
  empty: isEmpty,
  link: isLink,
  "any-link": isLink,
  "-webkit-any-link": isLink,
  defined: isDefined,
  open: (facts, element) => /^(?:details|dialog)$/.test(facts.tagName(element)) && facts.has(element, "open"),
  paused: (facts, element) => /^(?:audio|video)$/.test(facts.tagName(element)),
  muted: (facts, element) => /^(?:audio|video)$/.test(facts.tagName(element)) && facts.has(element, "muted"),
  checked: isChecked,
  default: isDefault,
  indeterminate: isIndeterminate,
  disabled: (facts, element) => facts.once(disabledControls)(element),
  enabled: (facts, element) => canBeDisabled(facts, element) && !facts.once(disabledControls)(element),
  required: isRequired,
  optional: (facts, element) =>
    /^(?:input|select|textarea|button)$/.test(facts.tagName(element)) && !isRequired(facts, element),
  "read-write": (facts, element) => facts.once(editableElements)(element),
  "read-only": (facts, element) => facts.store.tag(element) !== 0 && !facts.once(editableElements)(element),
  "placeholder-shown": showsPlaceholder,
  valid: isValid,
  invalid: (facts, element) => facts.once(invalidElements)(element),
  "in-range": (facts, element) => isInRange(facts, element) === true,
  "out-of-range": (facts, element) => isInRange(facts, element) === false,
};

export function isState(name: string): boolean {
  return Object.hasOwn(STATES, name);
}

export function stateTest(facts: TreeFacts, name: string): Test {
  const state = STATES[name];
  return (element) => state(facts, element);
}
