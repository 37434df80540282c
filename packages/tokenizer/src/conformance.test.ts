import { readdirSync, readFileSync } from "node:fs";
import { dataPath, lacks, randomChunks, seededRandom } from "@tagmill/testing";
import { describe, expect, test } from "vitest";
import { LineIndex, TextMode, Tokenizer } from "./index.js";

const MODES = {
  "Data state": TextMode.Data,
  "PLAINTEXT state": TextMode.Plaintext,
  "RCDATA state": TextMode.Rcdata,
  "RAWTEXT state": TextMode.Rawtext,
  "Script data state": TextMode.Script,
};
const INTO_CDATA = "<svg><![CDATA[";

const unescaped = (value) =>
  JSON.parse(JSON.stringify(value).replace(/\\\\u([\dA-F]{4})/gi, (_, digits) => `\\u${digits}`));

// The suite predates processing instructions. These are today's results for what starts with `<?`.
function updated(item) {
  const { input } = item;
  const errors = item.errors ?? [];
  if (!errors.some((error) => error.code === "unexpected-question-mark-instead-of-tag-name"))
    return { ...item, errors };
  if (input === "<?namespace>") return { ...item, output: [["Instruction", "namespace", ""]], errors: [] };
  if (input === "<?foo-->") return { ...item, output: [["Instruction", "foo--", ""]], errors: [] };
  if (/^<\?[A-Za-z]?$/.test(input)) {
    return { ...item, output: [], errors: [{ code: "eof-in-processing-instruction", line: 1, col: input.length + 1 }] };
  }
  const others = errors.filter((error) => error.code !== "unexpected-question-mark-instead-of-tag-name");
  const first = { code: "invalid-first-character-of-processing-instruction-target", line: 1, col: 3 };
  return { ...item, errors: [first, ...others] };
}

function inSuiteForm(tokens) {
  const output = [];
  for (const token of tokens) {
    if (token.type === "text" && output.at(-1)?.[0] === "Character") output.at(-1)[1] += token.data;
    else if (token.type === "text" && token.data !== "") output.push(["Character", token.data]);
    else if (token.type === "comment") output.push(["Comment", token.data]);
    else if (token.type === "endTag") output.push(["EndTag", token.name]);
    else if (token.type === "processingInstruction") output.push(["Instruction", token.name, token.data]);
    else if (token.type === "doctype") {
      output.push(["DOCTYPE", token.name, token.publicId, token.systemId, !token.forceQuirks]);
    } else if (token.type === "startTag") {
      output.push(["StartTag", token.name, { ...token.attributes }, ...(token.selfClosing ? [true] : [])]);
    }
  }
  return output;
}

function run(item, state, chunks) {
  const prefix = state in MODES ? "" : INTO_CDATA;
  const lines = new LineIndex(item.input);
  const errors = [];
  const tokenizer = new Tokenizer({
    inside: { name: item.lastStartTag ?? "", mode: MODES[state] ?? TextMode.Data },
    onError({ code, offset }) {
      const { line, column } = lines.position(offset - prefix.length);
      errors.push(`${line}:${column} ${code}`);
    },
  });
  const tokens = [...[prefix, ...chunks].flatMap((chunk) => tokenizer.write(chunk)), ...tokenizer.end()];
  expect(tokens.map((token) => token.raw).join("")).toBe(prefix + item.input);
  return { input: item.input, output: inSuiteForm(tokens.slice(prefix ? 1 : 0)), errors: errors.sort() };
}

const isMissing = lacks("data");
describe.skipIf(isMissing)("html5lib's tokenizer suite", () => {
  const folder = dataPath("conformance/tokenizer");
  const files = isMissing ? ["none"] : readdirSync(folder).filter((file) => file.endsWith(".test"));
  test.each(files)("%s gives its tokens and errors, whole and in chunks", (file) => {
    const random = seededRandom(1);
    const { tests } = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    expect(tests.length).toBeGreaterThan(0);
    for (const written of tests) {
      const item = updated(written.doubleEscaped ? unescaped(written) : written);
      const errors = item.errors.map(({ line, col, code }) => `${line}:${col} ${code}`).sort();
      const expected = { input: item.input, output: item.output, errors };
      for (const state of item.initialStates ?? ["Data state"]) {
        for (const chunks of [[item.input], item.input.split(""), randomChunks(random, item.input)]) {
          expect.soft(run(item, state, chunks)).toEqual(expected);
        }
      }
    }
  });
});
