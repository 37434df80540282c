import { structuredData } from "@tagmill/query";
import type { Job } from "../job.js";

const data: Job = {
  formats: ["json", "jsonl"],
  examples: ["tagmill data page.html --url https://example.com/", "tagmill data pages/ -o data.jsonl"],
  compile: ({ format }) => ({
    run(page) {
      const value = structuredData(page.document());
      const { microformats, jsonLd, microdata, openGraph, problems } = value;
      return {
        value,
        pretty: format === "json",
        found: [microformats.items, jsonLd, microdata, Object.keys(openGraph)].some((items) => items.length > 0),
        notes: problems.map(
          ({ line, column, message }) => `${page.source}:${line ? `${line}:${column}:` : ""} ${message}`,
        ),
      };
    },
  }),
};

export default data;
