import { annotate } from "@tagmill/renderer";
import { capture, SNAPSHOT_STYLES } from "@tagmill/renderer/playwright";
import { lacks, launchChromium, openOfflinePage } from "@tagmill/testing";
import { median } from "./measure.js";

const ELEMENTS = 5_000;
const ROUNDS = 15;
const WARM_UPS = 3;

/** Ten elements. */
function card(index: number): string {
  return `<article class="card c${index % 7}"><h2><a href="/item/${index}">Item ${index}</a></h2>
    <p>Some <b>bold</b> and <i>slanted</i> words about item ${index}.</p>
    <ul><li>One</li><li>Two <span>more</span></li></ul></article>`;
}

const PAGE = `<!doctype html><style>
  body { display: grid; grid-template-columns: repeat(4, 1fr); gap: 12px; font: 15px sans-serif }
  .card { border: 1px solid #ccc; padding: 8px } .c0 { background: #eef } .c3 { color: #633; font-family: serif }
</style>${Array.from({ length: ELEMENTS / 10 }, (_, index) => card(index)).join("")}`;

if (lacks("chromium")) process.exit(2);
const browser = await launchChromium();
try {
  const page = await openOfflinePage(browser);
  await page.setContent(PAGE);
  const session = await page.context().newCDPSession(page);
  const bare = (computedStyles: string[]) => (): Promise<unknown> =>
    session.send("DOMSnapshot.captureSnapshot", { computedStyles });
  const contenders: [string, () => Promise<unknown>][] = [
    [
      "Tagmill: capture and annotate",
      async (): Promise<void> => {
        const boxes = annotate(await capture(page)).split(" data-tm-box=").length;
        if (boxes < ELEMENTS) throw new Error(`only ${boxes} elements were annotated`);
      },
    ],
    ["Bare snapshot call, the same styles", bare([...SNAPSHOT_STYLES])],
    ["Bare snapshot call, no styles", bare([])],
  ];

  // Wall time, since the work is spread over several processes.
  const times = contenders.map((): number[] => []);
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const [index, [, work]] of contenders.entries()) {
      const start = performance.now();
      await work();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  const medians = times.map(median);
  console.log(`Chromium ${browser.version()}, ${ELEMENTS} elements, median of ${ROUNDS} rounds\n`);
  console.log("| Work | ms | Tagmill takes |\n| --- | --- | --- |");
  contenders.forEach(([title], index) => {
    console.log(`| ${title} | ${medians[index].toFixed(0)} | ${(medians[0] / medians[index]).toFixed(2)}× |`);
  });
} finally {
  await browser.close();
}
