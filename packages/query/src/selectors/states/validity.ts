import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { Page, Test } from "../../page/page.js";
import { hasDescendant, nearest, parentElement } from "../../page/relations.js";
import { disabledControls, inputType, inputValue, isSubmitButton, TYPED_IN } from "./controls.js";
import { forms } from "./forms.js";
import { inputRange } from "./input-range.js";

const MOST_PATTERN_STEPS = 100_000;

function isEmailAddress(text: string): boolean {
  const domain = /^[\w.!#$%&'*+/=?^`{|}~-]+@(.+)$/.exec(text)?.[1];
  return domain?.split(".").every((label) => /^(?!-)[a-z\d-]{1,63}(?<!-)$/i.test(label)) ?? false;
}

/** The pattern is the page's own regular expression, so it is run only where its backtracking has a small bound. */
function breaksPattern(pattern: string, value: string): boolean {
  // Strings in a class, and backreferences, do work that the count below does not see.
  if (pattern.length > 1000 || /\\[qk1-9]/.test(pattern)) return false;
  const shape = pattern
    .replace(/\\./g, "x")
    .replace(/\{\d+\}/g, (count, at: number, all: string) => (all[at - 1] === ")" ? count : ""));
  const repeats = shape.match(/[*+]|\{\d/g)?.length ?? 0;
  const forks = shape.match(/[?|]/g)?.length ?? 0;
  if (/\)[*+{]/.test(shape) || (value.length + 1) ** repeats * 2 ** forks > MOST_PATTERN_STEPS) return false;
  try {
    return !new RegExp(`^(?:${new RegExp(pattern, "v").source})$`, "v").test(value);
  } catch {
    // The standard ignores a pattern that does not compile.
    return false;
  }
}

function isInvalidInput(page: Page, input: NodeId): boolean {
  const type = inputType(page, input);
  const isRequired = page.has(input, "required");
  if (type === "radio") {
    const group = page.once(forms).radioGroups.get(input);
    return group?.isRequired === true && group.checked === NONE;
  }
  if (type === "checkbox") return isRequired && !page.has(input, "checked");
  if (!TYPED_IN.test(type)) return isRequired && type === "file";
  const range = inputRange(page, input);
  if (range) return range.isEmpty ? isRequired : range.isOutside || range.isOffStep;
  const value = inputValue(page, input);
  if (value === "") return isRequired;
  const values = type === "email" && page.has(input, "multiple") ? value.split(",").map(trimWhitespace) : [value];
  if (type === "email" ? !values.every(isEmailAddress) : type === "url" && !URL.canParse(value)) return true;
  const pattern = page.attribute(input, "pattern");
  return pattern !== null && values.some((one) => breaksPattern(pattern, one));
}

/** The standard's "candidate for constraint validation". */
export function validatedControls(page: Page): Test {
  const isDisabled = page.once(disabledControls);
  const findDatalist = nearest(page.store, parentElement, (element) => page.tagName(element) === "datalist");
  return (element) => {
    const name = page.tagName(element);
    const isControl =
      name === "input"
        ? !/^(?:hidden|reset|button|image)$/.test(inputType(page, element))
        : name === "select" || name === "textarea" || isSubmitButton(page, element);
    if (!isControl || ((name === "input" || name === "textarea") && page.has(element, "readonly"))) return false;
    return !isDisabled(element) && findDatalist(element) === NONE;
  };
}

export function invalidElements(page: Page): Test {
  const isValidated = page.once(validatedControls);
  const isInvalidControl: Test = (element) => {
    if (!isValidated(element)) return false;
    const name = page.tagName(element);
    if (name === "input") return isInvalidInput(page, element);
    if (name === "button" || !page.has(element, "required")) return false;
    return name === "select" ? !page.once(forms).hasChoice(element) : page.store.descendantText(element) === "";
  };
  const holdsInvalidControl = hasDescendant(page.store, isInvalidControl);
  let invalidForms: Set<NodeId> | undefined;
  return (element) => {
    const name = page.tagName(element);
    if (name !== "form") return name === "fieldset" ? holdsInvalidControl(element) : isInvalidControl(element);
    invalidForms ??= new Set(
      [...page.once(forms).owners].filter(([control]) => isInvalidControl(control)).map(([, form]) => form),
    );
    return invalidForms.has(element);
  };
}
