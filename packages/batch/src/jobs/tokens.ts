import { type TokenizeOptions, Tokenizer } from "@tagmill/tokenizer";
import type { Job, Row } from "../job.js";
import { SCRIPTING, TRIM } from "./shared-options.js";

async function* tokensOf(chunks: AsyncIterable<string>, options: TokenizeOptions): AsyncGenerator<Row[]> {
  const tokenizer = new Tokenizer(options);
  for await (const chunk of chunks) yield tokenizer.write(chunk) as object[] as Row[];
  yield tokenizer.end() as object[] as Row[];
}

const tokens: Job<Pick<TokenizeOptions, "trim" | "scripting">> = {
  formats: ["jsonl", "json"],
  options: [TRIM, SCRIPTING],
  examples: [
    "tagmill tokens page.html --trim",
    `tagmill tokens huge.html.gz | jq -r 'select(.type == "comment") | .data'`,
  ],
  compile: ({ options, limits }) => ({
    streams: true,
    run: (page) => ({ rows: tokensOf(page.chunks(), { ...options, limits }) }),
  }),
};

export default tokens;
