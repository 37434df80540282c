interface Format {
  extension: string;
  mediaType: string;
  /** It is a page's source, or must apply to it, so its control characters are kept. */
  isSource?: boolean;
}

const PLAIN_TEXT: Format = { extension: ".txt", mediaType: "text/plain" };
const HTML: Format = { extension: ".html", mediaType: "text/html", isSource: true };

const FORMATS: Record<string, Format> = {
  markdown: { extension: ".md", mediaType: "text/markdown" },
  html: HTML,
  pretty: HTML,
  json: { extension: ".json", mediaType: "application/json" },
  jsonl: { extension: ".jsonl", mediaType: "application/x-ndjson" },
  csv: { extension: ".csv", mediaType: "text/csv" },
  yaml: { extension: ".yaml", mediaType: "application/yaml" },
  diff: { extension: ".diff", mediaType: "text/x-diff", isSource: true },
};

/** What is known of a format. One that is not listed is plain text. */
export function formatNamed(name: string): Format {
  return FORMATS[name] ?? PLAIN_TEXT;
}

/** How an output's bytes are stored. */
export type Packing = "plain" | "gzip" | "parquet";

export function packingOf(output = ""): Packing {
  if (/\.parquet$/i.test(output)) return "parquet";
  return /\.gz$/i.test(output) ? "gzip" : "plain";
}

/** Which of a job's formats an output's name asks for, if any. */
export function formatForOutput(output: string, formats: readonly string[]): string | undefined {
  const name = output.toLowerCase().replace(/\.gz$/, "");
  const endingIn = (extension: string): string | undefined =>
    formats.find((format) => formatNamed(format).extension === extension);
  if (/\.(?:jsonl|ndjson|parquet)$/.test(name)) return endingIn(".jsonl") ?? endingIn(".json");
  return endingIn(name.slice(name.lastIndexOf(".")));
}
