import { readAttribute, writeAttribute } from "../nodes/attribs.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { isElement } from "../nodes/nodes.js";
import { textOf } from "../nodes/text.js";
import type { InternalOptions } from "../options.js";
import { queryOf } from "../selectors/query.js";
import { attributeOf, setAttribute } from "./attributes.js";
import type { Cheerio } from "./cheerio.js";
import { setText } from "./content.js";
import { nodesOf, type Selection } from "./select.js";

export interface FormMethods {
  /** The first control's value; for a `select` with `multiple`, the texts of the chosen options. */
  val<T extends AnyNode>(this: Cheerio<T>): string | undefined | string[];
  val<T extends AnyNode>(this: Cheerio<T>, value: string | string[]): Cheerio<T>;
  /** The fields that these forms or controls would send. */
  serializeArray<T extends AnyNode>(this: Cheerio<T>): { name: string; value: string }[];
  /** The same, as a query string. */
  serialize<T extends AnyNode>(this: Cheerio<T>): string;
}

const CONTROLS = "input, select, textarea, keygen";
const SENT = `:is(${CONTROLS})[name!=""]:enabled:not(:submit, :button, :image, :reset, :file):is([checked], :not(:checkbox, :radio))`;
const VALUED = /^(?:input|option|button)$/;

function isMultiple(select: Element): boolean {
  return readAttribute(select, "multiple") !== undefined;
}

/** The first control decides how the value is read, but cheerio reads text and options from all of `nodes`. */
function valueOfControl(control: Element, nodes: AnyNode[], options: InternalOptions): string | string[] | undefined {
  if (control.name === "textarea") return textOf(nodes);
  if (control.name !== "select") return VALUED.test(control.name) ? attributeOf(control, "value", options) : undefined;
  const chosen = queryOf("option:selected", options).find(nodes);
  if (isMultiple(control)) return chosen.map((option) => textOf([option]));
  return chosen.length === 0 ? undefined : attributeOf(chosen[0], "value", options);
}

function chooseOptions(selects: Selection, values: string[]): void {
  for (const option of queryOf("option", selects.options).find(nodesOf(selects))) {
    writeAttribute(option, "selected", null);
    if (values.includes(readAttribute(option, "value") as string)) writeAttribute(option, "selected", "");
  }
}

function fieldsOf(selection: Selection): { name: string; value: string }[] {
  const { options } = selection;
  const controls = nodesOf(selection).flatMap((node) =>
    isElement(node) && node.name === "form" ? queryOf(CONTROLS, options).find([node]) : node,
  );
  return queryOf(SENT, options)
    .filter(controls)
    .flatMap((control) => {
      const name = readAttribute(control, "name") as string;
      return [valueOfControl(control, [control], options) ?? ""]
        .flat()
        .map((value) => ({ name, value: value.replace(/\r?\n/g, "\r\n") }));
    });
}

export const formMethods = {
  val(this: Selection, ...given: unknown[]): unknown {
    const first = this[0];
    if (given.length === 0) return isElement(first) ? valueOfControl(first, nodesOf(this), this.options) : undefined;
    const [value] = given;
    if (!isElement(first) || value === undefined) return this;
    if (first.name === "textarea") setText(this, value);
    else if (VALUED.test(first.name)) setAttribute(this, "value", value);
    else if (first.name === "select" && (isMultiple(first) || typeof value !== "object")) {
      chooseOptions(this, [value].flat().map(String));
    }
    return this;
  },
  serializeArray(this: Selection): { name: string; value: string }[] {
    return fieldsOf(this);
  },
  serialize(this: Selection): string {
    const pairs = fieldsOf(this).map(({ name, value }) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
    return pairs.join("&").replaceAll("%20", "+");
  },
};
