import { surveyPage } from "@tagmill/content-extraction/training";
import { parse } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { expect, test } from "vitest";
import { alignText, labelBlocks, UNKNOWN } from "./labels.js";

test("a block is labelled by the share of it that is in the true text", () => {
  const blocks = ["Home", "The mill grinds again after forty years.", "Flour is on sale. Follow us for more", "***"];
  const labels = alignText(blocks, "The mill grinds again after forty years.\n\nFlour is on sale.");
  expect([...labels]).toEqual([0, 1, 0.5, UNKNOWN]);
});

test("a table of contents gets no credit for the headings that it repeats", () => {
  const blocks = ["How the wheel turns", "Share", "How the wheel turns", "The tide fills the pond twice a day."];
  expect([...alignText(blocks, "How the wheel turns\nThe tide fills the pond twice a day.")]).toEqual([0, 0, 1, 1]);
});

test("the posts after the last that a thread's label has count neither way", () => {
  const posts = ["wheel", "sluice", "millstone", "granary", "weir"].map(
    (part) => `Has anyone seen the old ${part} since the ${part} was mended?`,
  );
  const html = `${posts.map((post) => `<div class="post">${post}</div>`).join("")}<p>Powered by Millboard</p>`;
  const truth = { metric: "words", type: "forum", text: posts.slice(0, 2).join("\n") };
  const { values } = labelBlocks(surveyPage(storeOf(parse(html)), null), truth);
  expect([...values]).toEqual([1, 1, UNKNOWN, UNKNOWN, UNKNOWN, 0]);
});
