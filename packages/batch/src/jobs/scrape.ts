import { compileRecipe, type Recipe, type RecipeDefinition, type Scraped, scrape, ValueError } from "@tagmill/query";
import type { Document, Limits } from "@tagmill/tree";
import { Failure } from "../failure.js";
import type { Job, Row, Tally } from "../job.js";
import { LOCALE } from "./shared-options.js";

interface ScrapeOptions {
  /** From its file or, after `prepare`, from `each` and `field`. */
  recipe: RecipeDefinition;
  each?: string;
  field: string[];
  optional?: boolean;
  locale?: string;
}

const PAGES = "pages";
const PAGES_WITH_RECORDS = "pages with records";
const UNMATCHED = "unmatched ";

async function loadRecipe(content: string | object, limits: Partial<Limits>): Promise<RecipeDefinition> {
  if (typeof content !== "string") return compileRecipe(content as RecipeDefinition, { limits }).definition;
  const { readRecipe } = await import("@tagmill/query/recipe-text");
  return readRecipe(content, { limits }).definition;
}

function recipeFromOptions({ each, field }: ScrapeOptions): RecipeDefinition {
  if (field.length === 0) throw new Failure("say what to take: --recipe FILE, or --field NAME=EXPRESSION");
  const fields = new Map<string, string>();
  for (const written of field) {
    const [, name, expression] = /^([^=("']+)=(.*)$/s.exec(written) ?? [];
    if (name === undefined)
      throw new Failure(`--field takes NAME=EXPRESSION, such as 'title=text(element("h2"))', not "${written}"`);
    if (fields.has(name.trim())) throw new Failure(`two fields are named "${name.trim()}"`);
    fields.set(name.trim(), expression);
  }
  return { ...(each !== undefined && { each }), fields: Object.fromEntries(fields) };
}

/** A mistyped selector looks like a missing value in each record, but shows over the whole job. */
function describeUnmatched(tally: Tally, each: string | undefined): string[] {
  if (!tally[PAGES]) return [];
  if (!tally[PAGES_WITH_RECORDS]) return [`no records: "${each}" matched nothing`];
  return Object.entries(tally)
    .filter(([key, pages]) => key.startsWith(UNMATCHED) && pages === tally[PAGES_WITH_RECORDS])
    .map(([key]) => `field "${key.slice(UNMATCHED.length)}" matched nothing in any record`);
}

/** A recipe made from --field has no text in which to follow the library's advice. */
function scrapeWithAdvice(document: Document, recipe: Recipe): Scraped<Row> {
  try {
    return scrape(document, recipe);
  } catch (error) {
    if (
      error instanceof ValueError &&
      error.message.includes("keep the other records") &&
      !error.message.includes("`required")
    )
      error.message += "\n  or, for all fields, add --optional";
    throw error;
  }
}

const scrapeJob: Job<ScrapeOptions> = {
  formats: ["json", "jsonl", "csv"],
  options: [
    {
      name: "recipe",
      type: "file",
      placeholder: "file",
      load: loadRecipe,
      description: "a recipe in JSON or YAML",
      conflicts: ["each", "field"],
    },
    {
      name: "each",
      type: "string",
      placeholder: "selector",
      description: "the element of each record, or json(…) or xpath(…) (default: the page is one record)",
    },
    {
      name: "field",
      type: "string",
      placeholder: "name=expression",
      description: "a field of each record",
      repeatable: true,
    },
    {
      name: "optional",
      type: "boolean",
      description: "make a value that cannot be read null, and keep the page's records",
    },
    LOCALE,
  ],
  examples: [
    "tagmill scrape shop.html --recipe products.yaml --format csv",
    `tagmill scrape shop.html --each .product --field 'name=text(element("h2"))' --field 'price=decimal(content(".price"))'`,
  ],
  prepare({ options }) {
    options.recipe ??= recipeFromOptions(options);
  },
  compile({ options: { recipe: definition, locale, optional }, limits }) {
    const recipe = compileRecipe(
      { ...definition, ...(locale !== undefined && { locale }), ...(optional && { optional }) },
      { limits },
    );
    return {
      columns: [...recipe.columns],
      run(page) {
        const { records, unmatchedFields, failures } = scrapeWithAdvice(page.document(), recipe);
        const tally: Tally = { [PAGES]: 1, [PAGES_WITH_RECORDS]: Number(records.length > 0) };
        for (const field of unmatchedFields) tally[UNMATCHED + field] = 1;
        const notes = failures.map(
          ({ line, message }) => `${page.source}:${line ? "" : " "}${message.split("\n")[0]}; left null`,
        );
        return { rows: records, notes, tally };
      },
      finish: (tally) => describeUnmatched(tally, definition.each),
    };
  },
};

export default scrapeJob;
