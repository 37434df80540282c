import type { AttributeOwner } from "./attribute-owner.js";
import { dashed, undashed } from "./dashes.js";

export type DOMStringMap = Record<string, string | undefined>;

/** Null for a key that no attribute can have. */
function attributeFor(key: string | symbol): string | null {
  return typeof key === "symbol" || /-[a-z]/.test(key) ? null : `data-${dashed(key)}`;
}

/** An element's `data-` attributes as the properties of an object. */
export function datasetOf(owner: AttributeOwner): DOMStringMap {
  const read = (key: string | symbol): string | null => {
    const name = attributeFor(key);
    return name === null ? null : owner.getAttribute(name);
  };
  // `console.log` looks at a proxy's target, and not through the proxy.
  const target = Object.create({ [Symbol.for("nodejs.util.inspect.custom")]: () => ({ ...dataset }) });
  const dataset: DOMStringMap = new Proxy(target, {
    get: (_, key) => read(key) ?? target[key],
    has: (_, key) => read(key) !== null || key in target,
    set(_, key, value) {
      const name = attributeFor(key);
      if (name === null) throw new DOMException(`write "${String(key)}" in camel case`, "SyntaxError");
      owner.setAttribute(name, value);
      return true;
    },
    deleteProperty(_, key) {
      owner.removeAttribute(attributeFor(key) ?? "");
      return true;
    },
    ownKeys: () =>
      owner
        .getAttributeNames()
        .filter((name) => /^data-[^A-Z]*$/.test(name))
        .map((name) => undashed(name.slice("data-".length))),
    getOwnPropertyDescriptor(_, key) {
      const value = read(key);
      return value === null ? undefined : { value, writable: true, enumerable: true, configurable: true };
    },
  });
  return dataset;
}
