import { parse } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../test/error-of.js";
import { element, evaluate, readMoney } from "../index.js";
import { pricesIn } from "../internal.js";

const page = (html, language = "en", url = undefined) =>
  parse(`<html lang="${language}"><div id=p>${html}</div>`, { url });

describe("readMoney of a text", () => {
  it.each([
    ["$1,299.00", 1299, "USD"],
    ["1.299,- €", 1299, "EUR"],
    ["150.000 ₫", 150_000, "VND"],
    ["1\u202f299,50 €", 1299.5, "EUR"],
    ["CHF 1’299.50", 1299.5, "CHF"],
    ["Rs. 1,23,456", 123_456, "INR"],
    ["R$ 1.299", 1299, "BRL"],
    ["KWD 12.500", 12.5, "KWD"],
    ["12€99", 12.99, "EUR"],
    ["99¢", 0.99, "USD"],
    ["$.99", 0.99, "USD"],
    ["US $12.50", 12.5, "USD"],
    ["$20 CAD", 20, "CAD"],
    ["−$5", -5, "USD"],
    ["-1 299,50 zł", -1299.5, "PLN"],
    ["$1.2M", 1_200_000, "USD"],
    ["2,5 Mio. €", 2_500_000, "EUR"],
    ["3万9800円（税込）", 39_800, "JPY"],
    ["１,２００円", 1200, "JPY"],
    ["١٢٫٥ د.إ", 12.5, "AED"],
    ["149 kr", 149, null],
    ["$12.990", 12_990, null],
    ["Price 29", 29, null],
    ["Free!", 0, null],
    ["From 26 to 50 €", 26, "EUR"],
    ["£6.95-£9.95", 6.95, "GBP"],
    ["Mug - $12", 12, "USD"],
    ["2 for $5", 5, "USD"],
    ["20 € 15 €", 20, "EUR"],
    ["20 € 2 Angebote", 20, "EUR"],
    ["Size 10 € 25,00", 25, "EUR"],
    ["Was $120.00 Now $60.00", 60, "USD"],
    ["UVP 49,99 € 39,99 €", 39.99, "EUR"],
    ["de R$ 99,90 por R$ 79,90", 79.9, "BRL"],
    ["Save $5! $20", 20, "USD"],
    ["20% off: $16", 16, "USD"],
    ["$5 off $20", 20, "USD"],
    ["(1,99 €/100 g) 4,98 €", 4.98, "EUR"],
    ["10x R$ 12,90 ou R$ 119,00", 119, "BRL"],
    ["£10.00 ex VAT £12.00 inc VAT", 12, "GBP"],
    ["$20 Shipping: $5", 20, "USD"],
    ["AMD 5600 $199", 199, "USD"],
    ["$25 100 ml", 25, "USD"],
    ["$9/month", 9, "USD"],
  ])("%s", (text, amount, currency) => expect(readMoney(text)).toEqual({ amount, currency }));

  it.each([
    "",
    "Call us",
    "50% off",
    "500 ml",
    "3 reviews",
    "Only 3 left",
    "SKU A12",
    "555-0100",
    "July, 2004",
    "Free shipping over $49",
  ])("%j is no price", (text) => expect(readMoney(text)).toBeNull());

  it.each([
    ["149 kr", "sv", 149, "SEK"],
    ["$5", "en-AU", 5, "AUD"],
    ["$ 12.990", "es-CL", 12_990, "CLP"],
    ["$5", "es", 5, null],
    ["¥5", "zh", 5, "CNY"],
    ["1,799 €", "de", 1.799, "EUR"],
    ["$3.499", "en", 3.499, "USD"],
    ["1.299 €", "en", 1299, "EUR"],
  ])("%s in %s", (text, locale, amount, currency) => expect(readMoney(text, { locale })).toEqual({ amount, currency }));

  it("reads back what Intl writes", () => {
    const markets =
      "en-US:USD en-IN:INR en-GB:GBP de:EUR de-CH:CHF fr:EUR nl:EUR pt-BR:BRL ru:RUB pl:PLN cs:CZK sv:SEK tr:TRY ja:JPY zh:CNY ko:KRW vi:VND id:IDR th:THB he:ILS ar-EG:EGP es-MX:MXN fr-CA:CAD hu:HUF";
    for (const [locale, currency] of markets.split(" ").map((market) => market.split(":"))) {
      for (const amount of [7, 1299, 1_234_567]) {
        const text = amount.toLocaleString(locale, { style: "currency", currency });
        expect.soft([text, readMoney(text, { locale })]).toEqual([text, { amount, currency }]);
      }
    }
  });
});

describe("a price in markup", () => {
  it.each([
    ["$12<sup>99</sup>", 12.99],
    ["<sup>$</sup>1,299<sup>99</sup>", 1299.99],
    ["1.299<sup>,99</sup> €", 1299.99],
    ["12 <sup>99</sup> €", 12.99],
    ["12<sup>€99</sup>", 12.99],
    ["<b>$</b><b>12</b><b>99</b>", 12.99],
    ["<b>$</b><b>12<i>.</i></b><b>99</b>", 12.99],
    ["<div>$</div><div>12</div><div>99</div>", 12.99],
    ["<b>1</b><b>299</b> zł", 1299],
    ["$12<sup>1</sup>", 12],
    ['$12<sup><a href="#n">10</a></sup>', 12],
    ["<b>$20</b><b>15% off</b>", 20],
    ["<b>$20</b><b>12 reviews</b>", 20],
    ["<del>$20</del><ins>$15</ins>", 15],
    ["<del>20</del><ins>15</ins> €", 15],
    ["<del>$20</del> 15", 15],
    ["<del>120</del> <ins>100</ins> €", 100],
    ["<del>$120</del> 100", 100],
    ["<ins>100</ins><del>120</del>", 100],
    ["$<del>20</del>", 20],
    ["<span class=old-price>$20</span> $15", 15],
    ['<span style="text-decoration: line-through">$20</span> $15', 15],
    ["<span hidden>$0.01</span>$15", 15],
    ["<span class=sr-only>Regular price</span> $20 <span class=sr-only>Sale price</span> $15", 15],
    ["<s>$20</s>", 20],
  ])("%s", (html, amount) => {
    expect(readMoney(element(page(html), "#p"))?.amount).toBe(amount);
    expect(evaluate(page(html), 'money(element("#p"))')).toBe(amount);
    expect(evaluate(page(html), 'money(content("#p"))')).toBe(amount);
  });

  it("has the currency of the page's country", () => {
    expect(evaluate(page("$5", "en-US", "https://shop.example.com.au/"), 'currency(element("#p"))')).toBe("AUD");
    expect(evaluate(page("5 kr", "da"), 'currency(element("#p"))')).toBe("DKK");
    expect(evaluate(page("€"), 'currency(element("#p"))')).toBe("EUR");
    expect(evaluate(page("5"), 'currency(element("#p"))')).toBeNull();
  });

  it("is an error where there is none", () => {
    expect(() => evaluate(page("Call us"), 'money(element("#p"))')).toThrow('cannot read "Call us" as a price');
  });

  it("is found with its role and its smallest element", () => {
    const document = page("<p><s><b>$20</b></s> <em>$15<sup>50</sup></em> <i>+ $3 shipping</i>");
    const store = storeOf(document);
    const found = pricesIn(store, idOf(document)).map(({ amount, role, element }) => [
      amount,
      role,
      store.localName(element),
    ]);
    expect(found).toEqual([
      [20, "former", "b"],
      [15.5, "price", "em"],
      [3, "shipping", "i"],
    ]);
  });
});

describe("decimal", () => {
  const through = ['text(element("#p"))', 'match(element("#p"), /[\\d.,]+/)', 'match(text(content("#p")), /[\\d.,]+/)'];

  it.each(through)("keeps raised cents apart through %s", (text) => {
    expect(evaluate(page("$12<sup>99</sup>"), `decimal(${text})`)).toBe(12.99);
  });

  it.each([
    'element("#p")',
    'string(content("#p"))',
    'trim(element("#p"))',
    'replace(element("#p"), "$", "")',
    'split(element("#p"), "$")[1]',
  ])("refuses raised cents in %s", (text) =>
    expect(() => evaluate(page("$12<sup>99</sup>"), `decimal(${text})`)).toThrow(/separate elements/),
  );

  it("refuses digits that only a missing tag joins", () => {
    for (const text of through)
      expect(() => evaluate(page("<b>12</b><b>99</b>"), `decimal(${text})`)).toThrow(/separate/);
    expect(evaluate(page("<b>12</b><b>99</b>"), 'decimal(string(element("#p")))')).toBe(1299);
    expect(evaluate(page("<b>7</b> of <b>1</b><b>2</b>"), `decimal(${through[1]})`)).toBe(7);
  });

  it.each([
    ["1.299,- €", 1299],
    ["150.000 ₫", 150_000],
    ["From $24.95", 24.95],
    ["2,20 € *", 2.2],
    ["$3.499", 3.499],
  ])("reads %s on an English page", (text, amount) =>
    expect(evaluate(page(text), 'decimal(element("#p"))')).toBe(amount),
  );

  it.each(["1.299 €", "$5 million", "$1.2k", "($5)", "Was $9 now $5"])("refuses %s on an English page", (text) => {
    expect(() => evaluate(page(text), 'decimal(element("#p"))')).toThrow(/cannot read/);
  });

  it.each([
    ["weighs 1 299,50 kg", 1299.5],
    ["about −5.5 km", -5.5],
    ["-1,299 points.", -1299],
  ])("gives advice that reads %s", (text, number) => {
    const [pattern] = /\/\[.*\//.exec(errorOf(() => evaluate(page(text), 'decimal(element("#p"))')).message);
    expect(evaluate(page(text), `decimal(match(element("#p"), ${pattern}))`)).toBe(number);
  });
});
