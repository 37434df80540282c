import { about, Failure } from "@tagmill/batch/internal";
import { compileRecipe, type RecipeDefinition, scrape } from "@tagmill/query";
import type { Limits } from "@tagmill/tree";
import type { ReadingCommand, Tally } from "../../framework/definition.js";
import { readTextFile } from "../../input/text-file.js";
import { LOCALE } from "../shared-options.js";

interface ScrapeOptions {
  recipe?: string;
  each?: string;
  field: string[];
  locale?: string;
  /** The recipe itself, from the file or the options. */
  definition: RecipeDefinition;
}

const PAGES = "pages";
const PAGES_WITH_RECORDS = "pages with records";
const UNMATCHED = "unmatched ";

async function readRecipeFile(path: string, limits: Partial<Limits>): Promise<RecipeDefinition> {
  const text = readTextFile(path);
  const { readRecipe } = await import("@tagmill/query/recipe-text");
  try {
    return readRecipe(text, { limits }).definition;
  } catch (error) {
    throw about(path, error);
  }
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

const scrapeCommand: ReadingCommand<ScrapeOptions> = {
  formats: ["json", "jsonl", "csv"],
  options: [
    { flags: "--recipe <file>", description: "a recipe in JSON or YAML", conflicts: ["each", "field"] },
    { flags: "--each <selector>", description: "the element of each record (default: the page is one record)" },
    { flags: "--field <name=expression>", description: "a field of each record", repeatable: true },
    LOCALE,
  ],
  examples: [
    "tagmill scrape shop.html --recipe products.yaml --format csv",
    `tagmill scrape shop.html --each .product --field 'name=text(element("h2"))' --field 'price=decimal(content(".price"))'`,
  ],
  async prepare({ options, limits }) {
    options.definition =
      options.recipe === undefined ? recipeFromOptions(options) : await readRecipeFile(options.recipe, limits);
  },
  compile({ options: { definition, locale }, limits }) {
    const recipe = compileRecipe(locale === undefined ? definition : { ...definition, locale }, { limits });
    return {
      columns: [...recipe.columns],
      run(page) {
        const { records, unmatchedFields, failures } = scrape(page.document(), recipe);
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

export default scrapeCommand;
