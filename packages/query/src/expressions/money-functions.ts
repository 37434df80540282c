import { NONE } from "@tagmill/tree/internal";
import { priceTextOf } from "../money/prices-in.js";
import { inCountryOf, type Money, moneyIn } from "../money/read-money.js";
import { currencyOf } from "../values/numbers/currencies.js";
import { readSchemaDecimal } from "../values/numbers/read-number.js";
import { Unreadable } from "../values/reading.js";
import type { Call, Definition } from "./call.js";
import { conversion } from "./conversions.js";
import type { Run } from "./run.js";
import { FUSED, holderOf, isFused } from "./text-in-markup.js";
import { omittedFrom } from "./text-of.js";
import { type Compiled, Type, type Value } from "./types.js";

/** More than this is no price but a part of the page, and reading it for each of many nested records would be slow. */
const MOST_NODES = 1000;
const LONGEST_TEXT = 10_000;

function readValue(run: Run, text: string, value: Value, locale: string | null): Money | Unreadable | null {
  const language = locale ?? run.languageAt(value.origin);
  const market = locale ?? run.locale ?? inCountryOf(run.store, language);
  const holder = holderOf(value);
  const shown = holder === NONE ? null : priceTextOf(run.store, holder, MOST_NODES, omittedFrom(value));
  if ((shown?.text ?? text).length > LONGEST_TEXT || (shown?.text === "" && text.length > MOST_NODES))
    return new Unreadable("it is too long to be one price", "select the element that holds the price");
  return moneyIn(shown?.text ?? text, language, market, shown?.drawn);
}

function money(call: Call): Compiled {
  const locale = call.locale(1);
  return conversion(call, Type.Number, "a price", Type.Text | Type.Number, (text, value, run) => {
    if (value.type === Type.Number) return value.number;
    // 1299.000 in an attribute or in JSON is for machines, and 1.299 there is as likely a price as it is shown.
    const isForMachines = value.origin.from === "attribute" && !/^\s*[1-9]\d{0,2}\.\d{3}\s*$/.test(text);
    const exact = isForMachines ? readSchemaDecimal(text) : null;
    if (exact !== null) return exact;
    if (value.type === Type.String && isFused(run, text, value)) return FUSED;
    const read = readValue(run, text, value, locale) ?? new Unreadable();
    return read instanceof Unreadable ? read : read.amount;
  });
}

function currency(call: Call): Compiled {
  const locale = call.locale(1);
  return conversion(call, Type.String, "a currency", Type.Text, (text, value, run) => {
    const market = locale ?? run.locale ?? inCountryOf(run.store, run.languageAt(value.origin));
    const read = /\p{Nd}/u.test(text) ? readValue(run, text, value, locale) : null;
    return read instanceof Unreadable ? read : (read?.currency ?? currencyOf(text.slice(0, 100), market));
  });
}

export const MONEY_FUNCTIONS: Record<string, Definition> = {
  money: { parameters: ["value", "locale?"], compile: money },
  currency: { parameters: ["value", "locale?"], compile: currency },
};
