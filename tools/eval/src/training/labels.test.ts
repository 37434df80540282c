import { expect, test } from "vitest";
import { alignText, UNKNOWN } from "./labels.js";

test("a block is labelled by the share of it that is in the true text", () => {
  const blocks = ["Home", "The mill grinds again after forty years.", "Flour is on sale. Follow us for more", "***"];
  const labels = alignText(blocks, "The mill grinds again after forty years.\n\nFlour is on sale.");
  expect([...labels]).toEqual([0, 1, 0.5, UNKNOWN]);
});

test("a table of contents gets no credit for the headings that it repeats", () => {
  const blocks = ["How the wheel turns", "Share", "How the wheel turns", "The tide fills the pond twice a day."];
  expect([...alignText(blocks, "How the wheel turns\nThe tide fills the pond twice a day.")]).toEqual([0, 0, 1, 1]);
});
