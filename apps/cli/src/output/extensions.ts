const EXTENSIONS: Record<string, string> = {
  markdown: ".md",
  html: ".html",
  pretty: ".html",
  json: ".json",
  jsonl: ".jsonl",
  csv: ".csv",
  diff: ".diff",
};

export function extensionOf(format: string): string {
  return EXTENSIONS[format] ?? ".txt";
}

/** Where a batch records the pages that `output` holds. */
export function journalPathOf(output: string): string {
  return `${output}.journal`;
}
