export const VALID_NAMES = {
  element: /^[A-Za-z][^\0\t\n\f\r />]*$/,
  XML: /^[A-Za-z_:\xc0-\uffff][\w.:\xb7\xc0-\uffff-]*$/,
  attribute: /^[^\0\t\n\f\r />=]+$/,
};

/** Refuses a name that would be read as something else once written. */
export function requireValidName(kind: keyof typeof VALID_NAMES, name: string): void {
  if (typeof name === "string" && VALID_NAMES[kind].test(name)) return;
  throw new DOMException(`${JSON.stringify(name)} is not a valid ${kind} name`, "InvalidCharacterError");
}
