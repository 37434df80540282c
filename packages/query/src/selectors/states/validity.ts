import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { hasDescendant, nearest, parentElement } from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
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

function isInvalidInput(facts: TreeFacts, input: NodeId): boolean {
  const type = inputType(facts, input);
  const isRequired = facts.has(input, "required");
  if (type === "radio") {
    const group = facts.once(forms).radioGroups.get(input);
    return group?.isRequired === true && group.checked === NONE;
  }
  if (type === "checkbox") return isRequired && !facts.has(input, "checked");
  if (!TYPED_IN.test(type)) return isRequired && type === "file";
  const range = inputRange(facts, input);
  if (range) return range.isEmpty ? isRequired : range.isOutside || range.isOffStep;
  const value = inputValue(facts, input);
  if (value === "") return isRequired;
  const values = type === "email" && facts.has(input, "multiple") ? value.split(",").map(trimWhitespace) : [value];
  if (type === "email" ? !values.every(isEmailAddress) : type === "url" && !URL.canParse(value)) return true;
  const pattern = facts.attribute(input, "pattern");
  return pattern !== null && values.some((one) => breaksPattern(pattern, one));
}

/** The standard's "candidate for constraint validation". */
export function validatedControls(facts: TreeFacts): Test {
  const isDisabled = facts.once(disabledControls);
  const findDatalist = nearest(facts.store, parentElement, (element) => facts.tagName(element) === "datalist");
  return (element) => {
    const name = facts.tagName(element);
    const isControl =
      name === "input"
        ? !/^(?:hidden|reset|button|image)$/.test(inputType(facts, element))
        : name === "select" || name === "textarea" || isSubmitButton(facts, element);
    if (!isControl || ((name === "input" || name === "textarea") && facts.has(element, "readonly"))) return false;
    return !isDisabled(element) && findDatalist(element) === NONE;
  };
}

export function invalidElements(facts: TreeFacts): Test {
  const isValidated = facts.once(validatedControls);
  const isInvalidControl: Test = (element) => {
    if (!isValidated(element)) return false;
    const name = facts.tagName(element);
    if (name === "input") return isInvalidInput(facts, element);
    if (name === "button" || !facts.has(element, "required")) return false;
    return name === "select" ? !facts.once(forms).hasChoice(element) : facts.store.descendantText(element) === "";
  };
  const holdsInvalidControl = hasDescendant(facts.store, isInvalidControl);
  let invalidForms: Set<NodeId> | undefined;
  return (element) => {
    const name = facts.tagName(element);
    if (name !== "form") return name === "fieldset" ? holdsInvalidControl(element) : isInvalidControl(element);
    invalidForms ??= new Set(
      [...facts.once(forms).owners].filter(([control]) => isInvalidControl(control)).map(([, form]) => form),
    );
    return invalidForms.has(element);
  };
}
