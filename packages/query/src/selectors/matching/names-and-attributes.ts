import { asciiLowerCase, hasWordAt, KNOWN_NAMES, knownName } from "@tagmill/tokenizer/internal";
import { localIn, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { hasWord } from "../../facts/references.js";
import type { Test } from "../../facts/tree-facts.js";
import type { AttributeCondition } from "../syntax/ast.js";

const CLASS = /* @__PURE__ */ knownName("class");
const ID = /* @__PURE__ */ knownName("id");

/** HTML, "Case-sensitivity of selectors". */
const CASELESS_VALUE =
  /^(?:accept|accept-charset|align|alink|axis|bgcolor|charset|checked|clear|codetype|color|compact|declare|defer|dir|direction|disabled|enctype|face|frame|hreflang|http-equiv|lang|language|link|media|method|multiple|nohref|noresize|noshade|nowrap|readonly|rel|rev|rules|scope|scrolling|selected|shape|target|text|type|valign|valuetype|vlink)$/;
const NAMESPACED = /^(?:xlink:(?:actuate|arcrole|href|role|show|title|type)|xml:(?:lang|space)|xmlns(?::xlink)?)$/;

function equalsInAnyCase(text: string, lowerCase: string): boolean {
  return text.length === lowerCase.length && hasWordAt(text, 0, lowerCase);
}

/** Like Chromium, this finds SVG's `linearGradient` in any letter case. */
export function typeTest(store: NodeStore, name: string): Test {
  let id = store.names.find(name);
  return (element) => {
    const own = store.name(element);
    if (own === id) return true;
    if (own < KNOWN_NAMES.length) return false;
    if (store.tag(element) === 0) return equalsInAnyCase(store.localName(element), name);
    // An element may be created, with a new name, without an edit to the tree.
    id ||= store.names.find(name);
    return own === id;
  };
}

function valueTest(operator: AttributeCondition["operator"], wanted: string): (value: string) => boolean {
  if (operator === "=") return (value) => value === wanted;
  if (operator === "|=") {
    const prefix = `${wanted}-`;
    return (value) => value === wanted || value.startsWith(prefix);
  }
  if (wanted === "") return () => false;
  if (operator === "^=") return (value) => value.startsWith(wanted);
  if (operator === "$=") return (value) => value.endsWith(wanted);
  if (operator === "*=") return (value) => value.includes(wanted);
  return /[\t\n\f\r ]/.test(wanted) ? () => false : (value) => hasWord(value, wanted);
}

function caselessValueTest(operator: AttributeCondition["operator"], wanted: string): (value: string) => boolean {
  const test = valueTest(operator, asciiLowerCase(wanted));
  return (value) => test(asciiLowerCase(value));
}

/** Decoding never lengthens a value, so one that is written shorter than the wanted text need not be read. */
function isTooShort(store: NodeStore, element: NodeId, index: number, length: number): boolean {
  const start = store.attributeStart(element, index);
  return start >= 0 && store.attributeEnd(element, index) - start < length;
}

export function idOrClassTest(store: NodeStore, kind: "id" | "class", name: string): Test {
  const attribute = kind === "id" ? ID : CLASS;
  const passes = (store.mode === "quirks" ? caselessValueTest : valueTest)(kind === "id" ? "=" : "~=", name);
  return (element) => {
    const index = store.attributeIndex(element, attribute);
    if (index < 0 || isTooShort(store, element, index, name.length)) return false;
    return passes(store.attributeValue(element, index));
  };
}

export function attributeTest(store: NodeStore, condition: AttributeCondition): Test {
  const { name, operator, value, flag } = condition;
  const id = store.names.find(name);
  const onForeign = (flag === "i" ? caselessValueTest : valueTest)(operator, value);
  const onHtml = flag === "" && CASELESS_VALUE.test(name) ? caselessValueTest(operator, value) : onForeign;
  const isForeignName = foreignNameTest(store, condition);
  return (element) => {
    if (store.tag(element) !== 0) {
      const index = store.attributeIndex(element, id);
      return index >= 0 && (operator === "" || onHtml(store.attributeValue(element, index)));
    }
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      if (!isForeignName(store.attributeName(element, index))) continue;
      if (operator === "" || onForeign(store.attributeValue(element, index))) return true;
    }
    return false;
  };
}

/** In XML, letter case counts in names and values alike. */
export function xmlAttributeTest(store: NodeStore, condition: AttributeCondition): Test {
  const { written, anyNamespace, operator, value, flag } = condition;
  const passes = (flag === "i" ? caselessValueTest : valueTest)(operator, value);
  return (element) => {
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      const name = store.names.text(store.attributeName(element, index));
      if (name !== written && !(anyNamespace && localIn(name) === written)) continue;
      if (operator === "" || passes(store.attributeValue(element, index))) return true;
    }
    return false;
  };
}

/** In SVG and MathML, a name may have capitals or a namespace. */
function foreignNameTest(store: NodeStore, { name, anyNamespace }: AttributeCondition): (id: number) => boolean {
  const spellings = anyNamespace
    ? [name, ...["xlink", "xml", "xmlns"].map((prefix) => `${prefix}:${name}`).filter((full) => NAMESPACED.test(full))]
    : [name];
  if (NAMESPACED.test(name) && !(anyNamespace && name === "xmlns")) spellings.shift();
  return (id) => {
    const written = store.names.text(id);
    for (const spelling of spellings) if (equalsInAnyCase(written, spelling)) return true;
    return false;
  };
}
