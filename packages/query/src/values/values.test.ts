import { parse } from "@tagmill/tree";
import { describe, expect, it } from "vitest";
import { evaluate, readDate, ValueError } from "../index.js";

const read = (type: string, text: string, language: string) =>
  evaluate(parse(`<p lang="${language}">${text}`), `${type}(content("p"))`);

describe("numbers", () => {
  it.each([
    ["$1,299.00", "", 1299],
    ["2.480,50 €", "", 2480.5],
    ["￥１,２００", "", 1200],
    ["3,200円", "ja", 3200],
    ["1,200円（税込）", "", 1200],
    ["1.2万", "zh", 12000],
    ["1億2,500万円", "ja", 125_000_000],
    ["3万9800円", "ja", 39_800],
    ["2亿30万", "zh", 200_300_000],
    ["1,299", "en", 1299],
    ["1,299", "de", 1.299],
    ["1.299", "pt-BR", 1299],
    ["1,299", "de_DE", 1.299],
    ["52.52", "de", 52.52],
    ["0,125", "", 0.125],
    ["1234.567", "", 1234.567],
    ["1,234,567", "", 1234567],
    ["1\u202f299,5 zł", "", 1299.5],
    ["CHF 1’299.50", "", 1299.5],
    ["Rs. 1,23,456", "", 123456],
    ["Rs.500", "", 500],
    ["$.99", "", 0.99],
    ["12,- €", "de", 12],
    ["−$5", "", -5],
    ["US$ -5.5", "", -5.5],
    ["+007", "", 7],
    ["-0", "", 0],
    ["١٢٫٥", "ar", 12.5],
    ["9007199254740991", "", 9007199254740991],
  ])("reads %s in %j", (text, language, value) => expect(read("decimal", text, language)).toBe(value));

  it.each([
    ["1,299", "", /ambiguous/],
    ["1.299", "", /ambiguous/],
    ["1,299", "tlh", /ambiguous/],
    ["1.299", "fr", /ambiguous/],
    ["9007199254740993", "en", /digits/],
    ["0.12345678901234567891", "en", /digits/],
    ...[
      "1,2,3",
      "1.2.3",
      "12 34",
      "1,29.00",
      "$10 $8",
      "10-20",
      "5 km",
      "1.2k",
      "45%",
      "10²",
      "1e5",
      "0x10",
      "NaN",
      "Infinity",
      "--5",
      "5-",
      "(5)",
      "-",
      "OFF 5",
      ".5.5",
    ].map((text) => [text, "en", /cannot read/] as const),
  ])("refuses %s in %j", (text, language, message) => expect(() => read("decimal", text, language)).toThrow(message));

  it("refuses a number that contradicts the locale that was asked for", () => {
    expect(() => evaluate(parse(""), 'decimal("12,5", "en")')).toThrow(ValueError);
  });

  it("reads back what Intl writes", () => {
    for (const locale of ["en", "en-IN", "de", "de-CH", "fr", "es", "pt-BR", "ru", "ja", "zh", "sv", "ar-EG", "fa"]) {
      for (const value of [0, -1.5, 1234, 1.234, 12345.678, -1234567.89]) {
        expect([locale, read("decimal", value.toLocaleString(locale), locale)]).toEqual([locale, value]);
      }
    }
  });
});

describe("dates", () => {
  it.each([
    ["2024-03-05T10:00:00.120+09:00", "", "2024-03-05T10:00:00.120+09:00"],
    ["2024-03-05 10:00-0800", "", "2024-03-05T10:00-08:00"],
    ["2024-03-05T23:59:59Z", "", "2024-03-05T23:59:59Z"],
    ["20240305T100000Z", "", "2024-03-05T10:00:00Z"],
    ["2024-03-05-08:00", "", "2024-03-05-08:00"],
    ["2024-03", "", "2024-03"],
    ["2024", "", "2024"],
    ["2024-060", "", "2024-02-29"],
    ["2024/3/5", "", "2024-03-05"],
    ["2024年3月5日", "", "2024-03-05"],
    ["２０２４年３月５日（火） 午後3時05分", "", "2024-03-05T15:05"],
    ["2024年03月05日 星期二 14:30", "", "2024-03-05T14:30"],
    ["二〇二四年十月二十五日", "", "2024-10-25"],
    ["令和六年十二月三十日", "", "2024-12-30"],
    ["1:05 p.m. PDT, May 11, 2024", "", "2024-05-11T13:05-07:00"],
    ["令和元年5月1日", "", "2019-05-01"],
    ["2024년 3월 5일", "", "2024-03-05"],
    ["5 March 2024", "", "2024-03-05"],
    ["5 March 2024", "ja", "2024-03-05"],
    ["March 2024", "", "2024-03"],
    ["Tuesday, March 5th, 2024 at 12:05 a.m. EST", "", "2024-03-05T00:05-05:00"],
    ["Mar 5, 2024 3pm GMT+530", "", "2024-03-05T15:00+05:30"],
    ["Tue, 05 Mar 2024 10:00:00 GMT", "", "2024-03-05T10:00:00Z"],
    ["5. März 2024 um 18:30 Uhr", "de", "2024-03-05T18:30"],
    ["le 1er août 2024 à 9h30", "fr", "2024-08-01T09:30"],
    ["mar, 5 de abril de 2024", "es", "2024-04-05"],
    ["5 марта 2024 г.", "ru", "2024-03-05"],
    ["03/04/2024", "en-US", "2024-03-04"],
    ["03/04/2024", "en-GB", "2024-04-03"],
    ["3.4.2024", "de", "2024-04-03"],
    ["13/04/2024", "", "2024-04-13"],
    ["04/13/2024", "", "2024-04-13"],
  ])("reads %s in %j", (text, language, value) => expect(read("dateTime", text, language)).toBe(value));

  it.each([
    ["03/04/2024", "", /ambiguous/],
    ["03/04/2024", "en", /ambiguous/],
    ["03/04/2024", "ja", /ambiguous/],
    ["2023-02-29", "", /no such day/],
    ["2024-13-01", "", /no such day/],
    ["2024-03-05T25:00", "", /no such time/],
    ["2024-03-05T10:00+25:00", "", /no such offset/],
    ["5 March 2024 10:00 CST", "", /several meanings/],
    ["5 March", "", /no year/],
    ["5/3/24", "en-GB", /no year/],
    ["اسفند ۱۴۰۲", "fa", /another calendar/],
    ...[
      "yesterday",
      "Buy now",
      "5-7 March 2024",
      "March April 2024",
      "March 2024 (5)",
      "10:30",
      "2024-03-05 10:00-11:00 x",
      "5 March 2024 9:00-11:00",
      "1709632800",
    ].map((text) => [text, "en", /cannot read/] as const),
  ])("refuses %s in %j", (text, language, message) => expect(() => read("dateTime", text, language)).toThrow(message));

  it("gives the day as it is written, in whatever zone", () => {
    expect(read("date", "2024-03-05T23:30:00-08:00", "")).toBe("2024-03-05");
  });

  it("reads back what Intl writes", () => {
    for (const locale of [
      "en-US",
      "en-GB",
      "de",
      "fr",
      "es",
      "it",
      "nl",
      "pl",
      "pt-BR",
      "ru",
      "tr",
      "sv",
      "ja",
      "zh",
      "ko",
    ]) {
      for (const dateStyle of ["full", "long", "medium"] as const) {
        const format = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" });
        for (let month = 0; month < 12; month++) {
          const day = new Date(Date.UTC(2024, month, 5));
          expect([format.format(day), readDate(format.format(day), locale)]).toEqual([
            format.format(day),
            day.toISOString().slice(0, 10),
          ]);
        }
      }
    }
  });
});
