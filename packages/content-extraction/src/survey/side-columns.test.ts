import { parse } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { expect, test } from "vitest";
import { extract } from "../index.js";

const STORY = [
  "The footbridge over the mill stream will reopen on Monday after six weeks of repairs, the town council said.",
  "Workers replaced the rotten deck and added a handrail on the downstream side.",
];
const OFFERS = ["mattress", "cruise", "kitchen", "hearing aid", "conservatory"].map(
  (thing) =>
    `Thousands of people in your area have already chosen a new ${thing}, and they tell us that it is the best thing they ever did, for themselves and for their families.`,
);

/** Each element's `data-box` becomes its layout, as the renderer would have given it. */
function rendered(html: string) {
  const document = parse(html);
  const layouts = [];
  for (const node of document.descendants()) {
    const written = node.nodeType === 1 && node.getAttribute("data-box");
    if (!written) continue;
    const [x, y, width, height] = written.split(",").map(Number);
    const font = { family: "serif", size: 16, weight: 400, style: "normal" };
    const visible = !node.hasAttribute("data-invisible");
    layouts[idOf(node)] = { box: { x, y, width, height }, visible, display: "block", color: "", background: "", font };
  }
  storeOf(document).layouts = layouts;
  return document;
}

const column = (texts: string[], x: number, width: number) =>
  `<div>${texts.map((text, at) => `<p data-box="${x},${80 + at * 150},${width},140">${text}</p>`).join("")}</div>`;
const HEADLINE = `<title>Footbridge reopens</title><h1 data-box="0,0,1000,60">Footbridge reopens</h1>`;

test.each([
  ["right", column(STORY, 0, 720) + column(OFFERS, 760, 240)],
  ["left", column(OFFERS, 0, 240) + column(STORY, 280, 720)],
])("a long, narrow column on the %s that only layout gives away is dropped", (_, columns) => {
  const html = `${HEADLINE}<div>${columns}</div>`;
  expect(extract(html).text).toContain(OFFERS[0]);
  const { text, blocks } = extract(rendered(html), { explain: true });
  expect(text).toBe(STORY.join("\n\n"));
  expect(blocks.find((block) => block.text === OFFERS[0]).reason).toContain("narrow column");
});

test("columns of equal width are both read", () => {
  const { text } = extract(
    rendered(`${HEADLINE}<div>${column(OFFERS.slice(0, 2), 0, 480)}${column(OFFERS.slice(2), 520, 480)}</div>`),
  );
  expect(text).toBe(OFFERS.join("\n\n"));
});

test("text that the browser did not draw is dropped", () => {
  const unseen = `<p data-box="0,400,720,40" data-invisible>${OFFERS[0]}</p><p data-box="-9999,400,720,40" data-invisible>${OFFERS[1]}</p>`;
  const html = HEADLINE + column(STORY, 0, 720).replace("</div>", `${unseen}</div>`);
  expect(extract(rendered(html)).text).toBe(STORY.join("\n\n"));
});
