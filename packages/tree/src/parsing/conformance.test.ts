import { readdirSync, readFileSync } from "node:fs";
import { dataPath, dumpTree, lacks, randomChunks, seededRandom } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { DocumentParser, FragmentParser } from "../index.js";

const folder = dataPath("conformance/tree-construction");

function readCases(file) {
  const text = readFileSync(`${folder}/${file}`, "utf8").replace(/(^|\n)#description\n.*\n/g, "$1");
  return `\n${text}`
    .split("\n#data\n")
    .slice(1)
    .map((block) => ({
      html: `\n${block}`.slice(1, `\n${block}`.indexOf("\n#errors\n")),
      context: /\n#document-fragment\n(.*)/.exec(block)?.[1].split(" ").reverse(),
      scripting: block.includes("\n#script-on") ? [true] : block.includes("\n#script-off") ? [false] : [false, true],
      tree: block.slice(block.indexOf("\n#document\n") + 11).replace(/\n+$/, ""),
    }));
}

const isMissing = lacks("data");
describe.skipIf(isMissing)("the tree-construction suite", () => {
  const files = isMissing ? ["none"] : readdirSync(folder).filter((file) => file.endsWith(".dat"));

  test("is read in full", () => {
    expect(files.flatMap(readCases)).toHaveLength(1937);
  });

  test.each(files)("%s gives its trees, whole and in chunks", (file) => {
    const random = seededRandom(2);
    for (const { html, context, scripting: flags, tree } of readCases(file)) {
      for (const scripting of flags) {
        for (const chunks of [[html], html.split(""), randomChunks(random, html)]) {
          const options = { scripting, onRepair: chunks.length > 1 ? () => {} : undefined };
          const parser = context
            ? new FragmentParser({ ...options, context: context[0], namespace: context[1] })
            : new DocumentParser(options);
          for (const chunk of chunks.slice(0, -1)) parser.write(chunk);
          expect.soft(dumpTree(parser.end(chunks.at(-1))), html).toBe(tree);
        }
      }
    }
  });
});
