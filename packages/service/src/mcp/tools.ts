import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import {
  describeError,
  Failure,
  longFlagOf,
  type OptionDefinition,
  type OptionValues,
  readOptions,
} from "@tagmill/batch/internal";
import { AS_HTML, argumentsSchemaOf, type Offer } from "../workshop/catalog.js";
import type { Answer, Workshop } from "../workshop/workshop.js";
import { inParts, outlineText } from "./parts.js";

const PAGING: OptionDefinition[] = [
  { name: "part", type: "integer", description: "which part of a long result", default: 1, minimum: 1 },
  { name: "maxLength", type: "integer", description: "characters in a part", default: 20_000, minimum: 200 },
];

/** So that the later parts of a page come from the fetch that gave its first. */
const MOST_KEPT = 8;
const LONGEST_ERROR = 600;
const MOST_NOTES = 5;

const content = (...texts: string[]): CallToolResult["content"] =>
  texts.filter((text) => text !== "").map((text) => ({ type: "text", text }));

/** Messages and descriptions name flags, where a model must give arguments. */
function withArgumentNames(text: string, { options }: Offer): string {
  return text.replace(/(?:-\w, )?(--[a-z-]+)(?: <[^>]*>)?/g, (written, flag: string) => {
    const option = options.find(
      (candidate) => longFlagOf(candidate) === flag || (candidate.name === AS_HTML && flag === "--html"),
    );
    return option ? `${option.name}${option.default === true ? "=false" : ""}` : written;
  });
}

/** Every job as a tool. */
export class Tools {
  private readonly offers: Offer[];
  private readonly kept = new Map<string, Answer>();

  constructor(
    private readonly workshop: Workshop,
    offers: Offer[],
  ) {
    this.offers = offers.map((offer) => ({ ...offer, options: [...offer.options, ...PAGING] }));
  }

  list(): Tool[] {
    return this.offers.map((offer) => ({
      name: offer.name,
      description: `${withArgumentNames(offer.description, offer)} Give html or url.`,
      inputSchema: JSON.parse(JSON.stringify(argumentsSchemaOf(offer, true)), (key, value) =>
        key === "description" && typeof value === "string" ? withArgumentNames(value, offer) : value,
      ),
      annotations: { readOnlyHint: true, openWorldHint: true },
    }));
  }

  /** Undefined if there is no such tool. */
  async call(name: string, given: OptionValues, signal: AbortSignal): Promise<CallToolResult | undefined> {
    const offer = this.offers.find((candidate) => candidate.name === name);
    if (!offer) return undefined;
    try {
      const { part, maxLength } = readOptions(PAGING, given) as { part: number; maxLength: number };
      const { part: _, maxLength: __, ...values } = given;
      return { content: this.partOf(await this.answer(name, values, part, signal), part, maxLength) };
    } catch (error) {
      return {
        isError: true,
        content: content(withArgumentNames(describeError(error), offer).slice(0, LONGEST_ERROR)),
      };
    }
  }

  private async answer(job: string, values: OptionValues, part: number, signal: AbortSignal): Promise<Answer> {
    if (values.html) return this.workshop.perform({ job, values, signal });
    const key = JSON.stringify([job, Object.entries(values).sort()]);
    const answer = (part > 1 && this.kept.get(key)) || (await this.workshop.perform({ job, values, signal }));
    this.kept.delete(key);
    this.kept.set(key, answer);
    if (this.kept.size > MOST_KEPT) this.kept.delete([...this.kept.keys()][0]);
    return answer;
  }

  private partOf({ body, format, notes }: Answer, part: number, maxLength: number): CallToolResult["content"] {
    const { texts, outline } = inParts(
      typeof body === "string" ? body : new TextDecoder().decode(body),
      maxLength,
      format === "markdown",
    );
    const count = Math.max(texts.length, 1);
    if (part > count) throw new Failure(`there is no part ${part}; the last is ${count}`);
    const remarks = part === 1 ? notes.slice(0, MOST_NOTES).join("\n") : "";
    if (count === 1) return content(texts[0] ?? "Nothing was found.", remarks);
    const place = `Part ${part} of ${count}.${part < count ? ` For the next, call again with part=${part + 1}.` : ""}`;
    return content(texts[part - 1], `${place}\n${part === 1 ? outlineText(outline) : ""}`.trim(), remarks);
  }
}
