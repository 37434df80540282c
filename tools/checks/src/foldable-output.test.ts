import { describe, expect, it } from "vitest";
import { foldable } from "../../../scripts/foldable-output.js";

const resultOf = (body: string) => new Function(`"use strict"; ${foldable(body)}; return result;`)();

describe("the build's last step", () => {
  it.each([
    ["a function used before its declaration", "var result = twice(2);\nfunction twice(n) { return n * 2; }", 4],
    ["a generator", "function* one() { yield 1; }\nvar result = [...one()];", [1]],
    [
      "variables that change",
      "var a = 1, b = 2, c, d = 0;\na++; [b] = [5]; for (c of [7]); d ||= 9;\nvar result = [a, b, c, d];",
      [2, 5, 7, 9],
    ],
    ["an enum", "var Kind = ((all) => (all.One = 1, all))(Kind || {}), result = Kind.One;", 1],
    ["nested calls", 'var result = ("a" + "b").charCodeAt(String("\\x01".charCodeAt(0)).charCodeAt(0) - 48);', 98],
  ])("keeps the meaning of %s", (_, body, expected) => {
    expect(resultOf(body)).toEqual(expected);
  });

  it("leaves no var or function declaration that never changes", () => {
    expect(foldable("var a = 1, [b] = [2];\nfunction c() {}")).not.toMatch(/\bvar\b|function c/);
  });

  it("copies an import once for all its uses in functions, and not for other uses", () => {
    const code = foldable(`import { a, b } from "./x.js";\nimport { a as a2 } from "./x.js";
      var first = b;\nfunction f(o) { return [{ a }, a2, o.a, { a: 1 }]; }\nexport { b, f };`);
    const body = code.replace(/^\s*(?:import|export) .*/gm, "");
    expect(new Function("a", "a2", "b", `${body}; return f({ a: 3 });`)(7, 7, 8)).toEqual([{ a: 7 }, 7, 3, { a: 1 }]);
    expect(body.match(/= (?:a2?|b);/g)).toEqual(["= a;", "= b;"]);
  });

  it("refuses an export that changes, which an importer's copy would miss", () => {
    expect(() => foldable("var count = 0;\nfunction add() { count++; }\nexport { add, count };")).toThrow(/count/);
  });
});
