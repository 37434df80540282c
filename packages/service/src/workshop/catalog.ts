import { formatOptionOf, JOBS, loadJob, type OptionDefinition, optionsOf, PAGE_OPTIONS } from "@tagmill/batch/internal";

/** A job as someone else may ask for it. */
export interface Offer {
  name: string;
  summary: string;
  description: string;
  formats: readonly string[];
  /** Without those that touch a file, the network or a browser. */
  options: OptionDefinition[];
  required: string[];
}

export type JsonSchema = Record<string, unknown>;

/** The name for the command's `--html`, since `html` is the page. */
export const AS_HTML = "asHtml";

export async function loadOffers(): Promise<Offer[]> {
  const pageOptions = PAGE_OPTIONS.map((option) => (option.name === "html" ? { ...option, name: AS_HTML } : option));
  const offers = Object.entries(JOBS).map(async ([name, { summary }]): Promise<Offer> => {
    const job = await loadJob(name);
    return {
      name,
      summary,
      description: job.description ?? `${summary}.`,
      formats: job.formats,
      options: [...optionsOf(job), formatOptionOf(job), ...pageOptions].filter(({ needs }) => needs === undefined),
      required: job.operands?.flatMap((operand) => (operand.unless ? [] : operand.name)) ?? [],
    };
  });
  return Promise.all(offers);
}

function valueSchemaOf({ type, choices, minimum, maximum }: OptionDefinition, takesObjects: boolean): JsonSchema {
  const word = { type: "string", enum: choices };
  if (type === "list") return { type: "array", items: word };
  if (type === "file") return takesObjects ? { anyOf: [{ type: "object", additionalProperties: true }, word] } : word;
  return type === "string" ? word : { type, minimum, maximum };
}

/** An option's description was written for its flag, which for some says what turning it off does. */
function describe({ type, description, placeholder, default: usual }: OptionDefinition): string {
  if (type === "file") return `${description} (its content, not a path)`;
  if (placeholder?.includes("=")) return `${description}, written as ${placeholder}`;
  return usual === true ? `false to ${description}` : description;
}

/** Where values are words, as in a query, a recipe or a template is given as text. */
export function schemaOf(option: OptionDefinition, takesObjects = true): JsonSchema {
  const value = valueSchemaOf(option, takesObjects);
  return {
    ...(option.repeatable ? { type: "array", items: value } : value),
    description: describe(option),
    default: option.default,
  };
}

/** The JSON object that asks for a job: `html` or `url`, and the options. */
export function argumentsSchemaOf({ options, required }: Offer, mayFetch: boolean): JsonSchema & { type: "object" } {
  const properties = Object.fromEntries(options.map((option) => [option.name, schemaOf(option)]));
  const url = `the page's address, for relative links${mayFetch ? "; without html, it is fetched" : ""}`;
  const needed = mayFetch ? required : ["html", ...required];
  return {
    type: "object",
    properties: {
      html: { type: "string", description: "the page" },
      ...properties,
      url: { type: "string", description: url },
    },
    required: needed.length > 0 ? needed : undefined,
    additionalProperties: false,
  };
}
