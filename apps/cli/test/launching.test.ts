import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { BIN } from "./run.js";

describe("saved bytecode", () => {
  /** Says on standard output whether V8 was given bytecode and took it. */
  const SPY = `const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(code, options) { super(code, options); console.log("bytecode:", this.cachedDataRejected === false); }
    };`;

  function helpOfCopy(preload = "", edit = (source: string) => source): string {
    const cwd = scratch({ "preload.cjs": SPY + preload });
    for (const name of readdirSync(dirname(BIN)).filter((name) => /^(?:tagmill|main|rolldown|package)\b/.test(name))) {
      copyFileSync(join(dirname(BIN), name), join(cwd, name));
    }
    writeFileSync(join(cwd, "main.js"), edit(readFileSync(join(cwd, "main.js"), "utf8")));
    return execFileSync(process.execPath, ["--require", "./preload.cjs", "tagmill.js", "--help"], {
      cwd,
      encoding: "utf8",
    });
  }

  test("is used wherever the command is copied", () => {
    expect(new Set(helpOfCopy().match(/bytecode: \w+/g))).toEqual(new Set(["bytecode: true"]));
  });

  test("is not used by another release of Node", () => {
    const help = helpOfCopy('Object.defineProperty(process.versions, "node", { value: "20.0.1" });');
    expect(help).toMatch(/bytecode: false.*Turns real-world/s);
    expect(help).not.toContain("bytecode: true");
  });

  test("is not used after an edit of the same length", () => {
    expect(helpOfCopy("", (source) => source.replace("Turns real-world", "Mills real-world"))).toContain(
      "Mills real-world",
    );
  });
});
