import type { Element } from "./element.js";

/** How a property behaves on some elements. */
export interface Behaviour {
  get(element: Element): unknown;
  /** Absent where the property cannot be set. */
  set?(element: Element, value: unknown): void;
}

/** A property's name, the HTML elements that have it (`*` for all), and how it behaves on them. */
export type Property = [name: string, elements: string, behaviour: Behaviour];

export function text(attribute: string, otherwise = ""): Behaviour {
  return {
    get: (element) => element.getAttribute(attribute) ?? otherwise,
    set: (element, value) => element.setAttribute(attribute, String(value)),
  };
}

/** Read against the page's base; what cannot be resolved is given as written. */
export function address(attribute: string): Behaviour {
  return {
    ...text(attribute),
    get(element) {
      const written = element.getAttribute(attribute);
      const base = element.localName === "base" ? element.ownerDocument?.URL : element.baseURI;
      return written !== null && URL.canParse(written, base) ? new URL(written, base).href : (written ?? "");
    },
  };
}

export function flag(attribute: string): Behaviour {
  return {
    get: (element) => element.hasAttribute(attribute),
    set: (element, value) => element.toggleAttribute(attribute, Boolean(value)),
  };
}

export function integer(attribute: string, otherwise: number, least = -(2 ** 31), most = 2 ** 31 - 1): Behaviour {
  return {
    get(element) {
      const number = Number.parseInt(element.getAttribute(attribute) ?? "", 10);
      return number >= least ? Math.min(number, most) : otherwise;
    },
    set: (element, value) => element.setAttribute(attribute, String(Math.trunc(Number(value)) || 0)),
  };
}

/** One of some words, of which the first stands for any other value. */
export function keyword(attribute: string, words: string[]): Behaviour {
  return {
    ...text(attribute),
    get: (element) => words.find((word) => word === element.getAttribute(attribute)?.toLowerCase()) ?? words[0],
  };
}

/** Gives elements their properties. As in a browser, an element that lacks one takes it as a plain property. */
export function defineProperties(prototype: Element, properties: Property[]): void {
  const byName = new Map<string, Map<string, Behaviour>>();
  for (const [name, elements, behaviour] of properties) {
    const byElement = byName.get(name) ?? new Map<string, Behaviour>();
    for (const element of elements.split(" ")) byElement.set(element, behaviour);
    byName.set(name, byElement);
  }
  for (const [name, byElement] of byName) {
    const behaviourOn = ({ store, nodeId }: Element): Behaviour | undefined =>
      store.tag(nodeId) === 0 ? undefined : (byElement.get(store.localName(nodeId)) ?? byElement.get("*"));
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element): unknown {
        return behaviourOn(this)?.get(this);
      },
      set(this: Element, value: unknown): void {
        const behaviour = behaviourOn(this);
        if (behaviour?.set) behaviour.set(this, value);
        else if (behaviour) throw new TypeError(`${name} of <${this.localName}> cannot be set`);
        else Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}
