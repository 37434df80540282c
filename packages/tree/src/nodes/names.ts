/** By `Namespace`. */
export const NAMESPACE_URIS: readonly string[] = [
  "http://www.w3.org/1999/xhtml",
  "http://www.w3.org/2000/svg",
  "http://www.w3.org/1998/Math/MathML",
];

export interface Attribute {
  name: string;
  localName: string;
  prefix: string | null;
  namespaceURI: string | null;
  value: string;
}

const PREFIX_URIS: Record<string, string> = {
  xlink: "http://www.w3.org/1999/xlink",
  xml: "http://www.w3.org/XML/1998/namespace",
  xmlns: "http://www.w3.org/2000/xmlns/",
};
const NAMESPACED = /^(?:xlink:(?:actuate|arcrole|href|role|show|title|type)|xml:(?:lang|space)|xmlns(?::xlink)?)$/;

/** On an SVG or MathML element, the standard gives a few attributes a namespace. */
export function foreignAttribute(name: string, value: string): Attribute {
  if (!NAMESPACED.test(name)) return { name, localName: name, prefix: null, namespaceURI: null, value };
  const [first, second] = name.split(":");
  return { name, localName: second ?? first, prefix: second ? first : null, namespaceURI: PREFIX_URIS[first], value };
}

const VALID_NAMES = {
  element: /^[A-Za-z][^\0\t\n\f\r />]*$/,
  attribute: /^[^\0\t\n\f\r />=]+$/,
};

/** Refuses a name that would be read as something else once written. */
export function requireValidName(kind: keyof typeof VALID_NAMES, name: string): void {
  if (typeof name === "string" && VALID_NAMES[kind].test(name)) return;
  throw new DOMException(`${JSON.stringify(name)} is not a valid ${kind} name`, "InvalidCharacterError");
}
