import { type EventOptions, EventParser } from "@tagmill/normalizer";
import type { Job, Row } from "../job.js";
import { DROP_COMMENTS, SCRIPTING } from "./shared-options.js";

/** Gives the events of each chunk together, before the next chunk is awaited, so a slow pipe shows what it has. */
async function* eventsByChunk(chunks: AsyncIterable<string>, options: EventOptions): AsyncGenerator<Row[]> {
  const parser = new EventParser(options);
  for await (const chunk of chunks) yield parser.write(chunk) as object[] as Row[];
  yield parser.end() as object[] as Row[];
}

const eventsJob: Job<Pick<EventOptions, "dropComments" | "scripting">> = {
  formats: ["jsonl", "json"],
  options: [DROP_COMMENTS, SCRIPTING],
  examples: [
    "tagmill events page.html",
    `tagmill events huge.html.gz | jq -r 'select(.name == "img") | .attributes.src // empty'`,
  ],
  compile: ({ options, limits }) => ({
    streams: true,
    run: (page) => ({ rows: eventsByChunk(page.chunks(), { ...options, limits }) }),
  }),
};

export default eventsJob;
