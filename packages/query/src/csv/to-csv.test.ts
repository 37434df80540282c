import { describe, expect, it } from "vitest";
import { toCsv } from "../index.js";

describe("toCsv", () => {
  it.each(["-4.9", "-1.2B", "+5%", "-$5", "-3 °C", "-12 km", "-1e-7", "-.5", "-", "--", "a=b"])(
    "leaves %s as it is",
    (text) => expect(toCsv([[text]])).toBe(`${text}\n`),
  );

  it.each([
    "=1+1",
    " =1+1",
    "\u3000＝1",
    "@sum",
    "-1+2",
    "-A1",
    "-2*B1",
    "+cmd|x!A0",
    "-1B(2)",
    "+1-555-0100",
    "- item",
  ])("keeps %s from being run", (text) => expect(toCsv([[text]])).toBe(`'${text}\n`));

  it("quotes what could start a cell or a line in any spreadsheet", () => {
    expect(toCsv([["a,b", "a;=1", "a\t=1", 'a"b', "a\nb", "-1,5"]])).toBe(
      '"a,b","a;=1","a\t=1","a""b","a\nb","-1,5"\n',
    );
  });

  it("writes other values plainly, and lists and objects as JSON", () => {
    expect(toCsv([[-5, true, false, null, undefined, [1], { a: "\x9b" }]])).toBe(
      '-5,true,false,,,[1],"{""a"":""\\u009b""}"\n',
    );
  });

  it("lets no control character through", () => expect(toCsv([["\x1b[2Ja\rb"]])).toBe('"\ufffd[2Ja\nb"\n'));

  it("keeps a row of one empty cell", () => expect(toCsv([["a"], [""]], { newline: "\r\n" })).toBe('a\r\n""\r\n'));
});
