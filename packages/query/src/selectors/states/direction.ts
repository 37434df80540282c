import { asciiLowerCase } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { firstInside, nearest, parentElement, remembered } from "../../facts/relations.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
import { inputType } from "./controls.js";

// JavaScript has no Bidi_Class property: letters are the strong characters, and these blocks run right to left.
const STRONG = /[\p{L}\u200e\u200f]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OPAQUE = /^(?:bdi|script|style|textarea)$/;
const HAS_TEXT_VALUE = /^(?:hidden|text|search|tel|url|email|password|submit|reset|button)$/;

/** Gives an element's directionality, as the HTML standard defines it. */
export function directions(facts: TreeFacts): (element: NodeId) => "ltr" | "rtl" {
  const { store } = facts;
  const declared = (element: NodeId): string | null => {
    const value = store.tag(element) === 0 ? "" : asciiLowerCase(facts.attribute(element, "dir") ?? "");
    if (value === "ltr" || value === "rtl" || value === "auto") return value;
    const name = facts.tagName(element);
    return name === "bdi" ? "auto" : name === "input" && inputType(facts, element) === "tel" ? "ltr" : null;
  };
  const findStrongText = firstInside(
    store,
    (node) => store.isText(node) && STRONG.test(store.data(node)),
    (node) => store.isElement(node) && (OPAQUE.test(facts.tagName(node)) || declared(node) !== null),
  );
  const decidingText = (element: NodeId): string => {
    if (facts.tagName(element) === "input") {
      return HAS_TEXT_VALUE.test(inputType(facts, element)) ? (facts.attribute(element, "value") ?? "") : "";
    }
    const text = findStrongText(element);
    return text === NONE ? "" : store.data(text);
  };
  const isRightToLeft = remembered(store, (holder) =>
    declared(holder) === "auto"
      ? RIGHT_TO_LEFT.test(STRONG.exec(decidingText(holder))?.[0] ?? "")
      : declared(holder) === "rtl",
  );
  const findHolder = nearest(store, parentElement, (element) => declared(element) !== null);
  return (element) => {
    const holder = findHolder(element);
    return holder !== NONE && isRightToLeft(holder) ? "rtl" : "ltr";
  };
}
