import { describe, expect, it } from "vitest";
import { readDate } from "../../index.js";
import { findDates, readDateValue } from "../../internal.js";

const found = (text, language, options) =>
  findDates(text, language, options).map(({ start, end, iso }) => [text.slice(start, end), iso]);

describe("a date inside a text", () => {
  it.each([
    ["hr", "5. listopada 2024", "2024-10-05"],
    ["pl", "5 listopada 2024", "2024-11-05"],
    ["cs", "5. července 2024", "2024-07-05"],
    ["", "5. März 2024", "2024-03-05"],
    ["en", "3 de abril de 2021", "2021-04-03"],
    ["de", "Di., 5. Mrz. 2024 um 18.30 Uhr", "2024-03-05T18:30"],
    ["fr", "5 Juil 2018 11:20", "2018-07-05T11:20"],
    ["fr", "1er FEVRIER 2024 à 9h30", "2024-02-01T09:30"],
    ["es", "mar, 5 de abril de 2024", "2024-04-05"],
    ["tr", "5 NİSAN 2024 Cuma 10:15", "2024-04-05T10:15"],
    ["ru", "5 сент. 2024 г. в 10:15", "2024-09-05T10:15"],
    ["el", "5 ΜΑΡΤΙΟΥ 2024", "2024-03-05"],
    ["hu", "2024. március 5. 10:15", "2024-03-05T10:15"],
    ["vi", "5 tháng 3 năm 2024", "2024-03-05"],
    ["hi", "५ मार्च २०२४", "2024-03-05"],
    ["ar", "١٤ تشرين الأول ٢٠٢٣", "2023-10-14"],
    ["ar", "5 مارس 2024 - 03:15 م", "2024-03-05T15:15"],
    ["ar", "1 رمضان 1445", "2024-03-11"],
    ["fa", "۱۵ اسفند ۱۴۰۲", "2024-03-05"],
    ["", "۱۴۰۳/۰۱/۰۱", "2024-03-20"],
    ["th", "5 มี.ค. 2567", "2024-03-05"],
    ["th", "๕ มีนาคม พ.ศ. ๒๕๖๗", "2024-03-05"],
    ["zh-TW", "113/03/05", "2024-03-05"],
    ["zh", "二〇二一年三月二十四日", "2021-03-24"],
    ["zh", "2021年3月4日 3:05 下午", "2021-03-04T15:05"],
    ["zh", "21-03-14 10:00", "2021-03-14T10:00"],
    ["ja", "２０２１年３月４日(木) 9時05分", "2021-03-04T09:05"],
    ["ja", "令和元年5月1日", "2019-05-01"],
    ["ko", "2021. 3. 4. 오후 3:05", "2021-03-04T15:05"],
    ["en", "Thu Apr 02, 2020 3:40 am", "2020-04-02T03:40"],
    ["en", "March 3rd, 2021 at 2:05PM EST", "2021-03-03T14:05-05:00"],
    ["en", "10-August-2011 20:18", "2011-08-10T20:18"],
    ["en", "Mar 5 '24 at 10:15", "2024-03-05T10:15"],
    ["en", "10:30, 5 March 2024", "2024-03-05T10:30"],
    ["en", "Tue Mar 05 10:00:00 UTC 2024", "2024-03-05T10:00:00Z"],
    ["en", "2011-12-03T17:27:18.5-05:00", "2011-12-03T17:27:18.5-05:00"],
    ["en", "2021-03-04 10:00 (UTC-03:30)", "2021-03-04T10:00-03:30"],
    ["en", "2021-03-04 10:00-05:00", "2021-03-04T10:00-05:00"],
    ["en", "03/04/2021", "2021-03-04"],
    ["en-GB", "03/04/21", "2021-04-03"],
    ["en", "03.04.2021", "2021-04-03"],
  ])("in %j: %s", (language, text, iso) => {
    expect(found(`İzmir, Kim 7 › ${text} › 12 replies`, language)).toEqual([[text, iso]]);
  });

  it.each([
    ["", "5. listopada 2024"],
    ["en", "February 30, 2021"],
    ["en", "Version 1.2.10 on 10.1.12.20"],
    ["en", "Top 10 Books 2024, March 2024"],
    ["en", "Call 0123-45-67"],
    ["en", "3 days ago, on 5 March"],
  ])("in %j, is not %s", (language, text) => expect(found(text, language)).toEqual([]));

  it("takes no word for a zone, and no range for an offset", () => {
    expect(found("le 05/03/2024 10:00 est passé", "fr")).toEqual([["05/03/2024 10:00", "2024-03-05T10:00"]]);
    expect(found("2021-03-04 10:00-12:00", "en")).toEqual([["2021-03-04 10:00", "2021-03-04T10:00"]]);
  });

  it("gives each of several dates its own time", () => {
    expect(found("© 2023 March 5, 2024 10:00 | 6 March 2024", "en").map(([, iso]) => iso)).toEqual([
      "2024-03-05T10:00",
      "2024-03-06",
    ]);
  });

  it.each([
    ["en", "11 days ago"],
    ["en", "about an hour ago"],
    ["en", "38 secs ago"],
    ["en", "2 weeks, 3 days ago"],
    ["en", "Yesterday at 5:50 PM"],
    ["en", "Friday at 17:50"],
    ["en", "8 February at 5:50PM"],
    ["en", "Sunday 8th March"],
    ["de", "vor einer Stunde"],
    ["de", "1 Jahr 2 Tage her"],
    ["de", "Gestern, 12:30"],
    ["", "il y a 3 jours"],
    ["ru", "5 минут назад"],
    ["fi", "3 päivää sitten"],
    ["ar", "منذ 3 أيام"],
    ["zh", "3 小时前"],
    ["zh", "昨天 12:30"],
    ["zh", "03-05 12:30"],
    ["ja", "3月4日"],
  ])("in %j, is incomplete: %s", (language, text) => {
    expect(found(`Kim › ${text} › 12`, language, { incomplete: true })).toEqual([[text, null]]);
  });

  it("is what Intl writes, in languages with a table and without", () => {
    const locales = `ar-EG ar-SY bg bn ca cs cy da de-AT el es et fa fi fr he hi hr hu hy id is it ka kk lt lv mk ms nb nl pl
      pt ro ru sk sl sq sr sr-Latn sv sw ta th tr uk ur vi`;
    for (const locale of locales.split(/\s+/)) {
      for (const dateStyle of ["full", "long", "medium"]) {
        const format = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" });
        for (let month = 0; month < 12; month++) {
          const day = new Date(Date.UTC(2024, month, 15));
          const [text, iso] = [format.format(day), day.toISOString().slice(0, 10)];
          expect.soft([locale, text, findDates(`› ${text} ›`, locale)[0]?.iso]).toEqual([locale, text, iso]);
          expect.soft([locale, text, readDate(text, locale)]).toEqual([locale, text, iso]);
        }
      }
    }
  });
});

it.each([
  ["1709632800", "2024-03-05T10:00:00Z"],
  ["20240305101500", "2024-03-05"],
  ["2024-03-05T10:00:00+08", "2024-03-05T10:00:00+08:00"],
  ["soon", null],
])("reads the value %s", (value, iso) => expect(readDateValue(value, null)).toBe(iso));
