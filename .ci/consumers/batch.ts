import { readPages, runBatch } from "@tagmill/batch";

// The program's own source is a page as good as any.
const inputs = [import.meta.url, "missing.html"];
const values: unknown[] = [];
const options = { open: "<b>", close: "</b>" };
const { done, failed } = await runBatch("between", inputs, { options, onRow: (row) => values.push(row.text) });
if (done !== 1 || failed !== 1 || !String(values[0]).includes("close")) throw new Error("wrong rows");
const packed = await runBatch("extract", inputs, {
  options: { fields: ["detectedLanguage"] },
  output: "pages.parquet",
});
if (packed.done !== 1) throw new Error("wrong count");
for await (const page of readPages(inputs[0])) if ("error" in page || !page.html) throw new Error("wrong page");
