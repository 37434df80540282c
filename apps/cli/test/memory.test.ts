import { describe, expect, test } from "vitest";
import { tagmill } from "./run.js";

describe("a small heap never ends in an abort", () => {
  const env = { NODE_OPTIONS: "--max-old-space-size=128" };

  test("nested matches, whose output is the square of the page, are written", async () => {
    const { code, bytes } = await tagmill(["select", "div"], { input: "<div>x".repeat(3000), env });
    expect([code, bytes.length]).toEqual([0, (3000 * 3001 * "<div>x</div>".length) / 2 + 3000]);
  });

  test("a page of very many blocks is refused, with the limit to raise", async () => {
    const result = await tagmill(["extract"], { input: "<p>word".repeat(1_500_000), env });
    expect(result).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/limit of 128 MB.*--max-old-space-size\n$/),
    });
  });

  test("a large page that fits gives what it gives with more room", async () => {
    const input = `<a href=x>${"word ".repeat(300_000)}</a>`;
    const words = ["select", "a", "-a", "href", "--url", "https://example.com/"];
    expect(await tagmill(words, { input, env })).toMatchObject({ code: 0, stdout: "https://example.com/x\n" });
  });
});
