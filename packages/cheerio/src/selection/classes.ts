import { readAttribute, writeAttribute } from "../nodes/attribs.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { isElement } from "../nodes/nodes.js";
import { wordsIn } from "./attributes.js";
import type { Cheerio } from "./cheerio.js";
import { eachElement, itemsOf, type Selection } from "./select.js";

/** Names with spaces between them, or a function from an element's classes to such names. */
type ClassNames = string | ((this: Element, index: number, classes: string, state?: boolean) => string | undefined);

export interface ClassMethods {
  /** Whether any element has the class. */
  hasClass<T extends AnyNode>(this: Cheerio<T>, name: string): boolean;
  addClass<R extends ArrayLike<AnyNode>>(this: R, names?: ClassNames): R;
  /** Without an argument, removes them all. */
  removeClass<R extends ArrayLike<AnyNode>>(this: R, names?: ClassNames): R;
  /** With `state`, only adds or only removes. */
  toggleClass<R extends ArrayLike<AnyNode>>(this: R, names?: ClassNames, state?: boolean): R;
}

/** `change` gives the new value of the attribute, or undefined to leave it. */
function changeClasses(
  selection: Selection,
  names: unknown,
  change: (classes: string, names: string[]) => string | undefined,
  ...state: unknown[]
): Selection {
  return eachElement(selection, (element, index) => {
    const classes = (): string => readAttribute(element, "class") ?? "";
    const given = typeof names === "function" ? names.call(element, index, classes(), ...state) : names;
    const changed = given && typeof given === "string" ? change(classes(), wordsIn(given)) : undefined;
    if (changed !== undefined) writeAttribute(element, "class", changed);
  });
}

export const classMethods = {
  hasClass(this: Selection, name: string): boolean {
    const wanted = ` ${wordsIn(name).join(" ")} `;
    const has = (element: Element): boolean =>
      ` ${wordsIn(readAttribute(element, "class")).join(" ")} `.includes(wanted);
    return wanted !== "  " && itemsOf(this).filter(isElement).some(has);
  },
  addClass(this: Selection, names?: unknown): Selection {
    return changeClasses(this, names, (classes, added) => {
      const present = new Set(wordsIn(classes));
      return [classes, ...new Set(added.filter((name) => !present.has(name)))].join(" ").trim();
    });
  },
  removeClass(this: Selection, ...given: unknown[]): Selection {
    if (given.length === 0) return eachElement(this, (element) => writeAttribute(element, "class", ""));
    return changeClasses(this, given[0], (classes, removed) => {
      const kept = wordsIn(classes).filter((name) => !removed.includes(name));
      return kept.length < wordsIn(classes).length ? kept.join(" ") : undefined;
    });
  },
  toggleClass(this: Selection, names?: unknown, state?: boolean): Selection {
    const toggle = (classes: string[], name: string): string[] => {
      const isWanted = typeof state === "boolean" ? state : !classes.includes(name);
      if (!isWanted) return classes.filter((other) => other !== name);
      return classes.includes(name) ? classes : [...classes, name];
    };
    return changeClasses(this, names, (classes, toggled) => toggled.reduce(toggle, wordsIn(classes)).join(" "), state);
  },
};
