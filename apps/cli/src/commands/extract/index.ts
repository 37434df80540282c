import { about, Failure } from "@tagmill/batch/internal";
import {
  type ExtractOptions,
  extract,
  learnTemplate,
  loadTemplate,
  type SiteTemplate,
} from "@tagmill/content-extraction";
import type { ReadingCommand } from "../../framework/definition.js";
import type { Page } from "../../framework/page.js";
import { readTextFile } from "../../input/text-file.js";
import { CSV_FIELDS, explanation, FIELDS, type Field, type Parts, pick, readerForm } from "./forms.js";

interface Options extends Parts, Pick<ExtractOptions, "favor" | "links" | "images" | "explain"> {
  fields?: Field[];
  /** A path, until `prepare` reads it. */
  template?: string | SiteTemplate;
  learn?: boolean;
}

function fieldList(word: string): string[] {
  const names = word.split(",").map((name) => name.trim());
  const unknown = names.find((name) => !FIELDS.includes(name as Field));
  if (unknown !== undefined) throw new Failure(`There is no field "${unknown}". The fields are ${FIELDS.join(", ")}.`);
  return [...new Set(names)];
}

function learnSite(sample: Page[]): SiteTemplate | undefined {
  const documents = sample.flatMap((page) => {
    try {
      return [page.document()];
    } catch {
      // A page that cannot be parsed is reported when its own turn comes.
      return [];
    }
  });
  return documents.length > 1 ? learnTemplate(documents) : undefined;
}

const command: ReadingCommand<Options> = {
  description: "Take the main content of a page, without its menus, advertisements and other surroundings.",
  formats: ["markdown", "text", "html", "json", "csv"],
  options: [
    {
      flags: "--favor <side>",
      description: "drop doubtful blocks, or keep them",
      choices: ["precision", "balance", "recall"],
    },
    { flags: "--no-links", description: "keep only the text of links" },
    { flags: "--no-images", description: "leave images out" },
    { flags: "--front-matter", description: "start Markdown or text with the metadata, as YAML" },
    { flags: "--comments", description: "add readers' comments after the content" },
    { flags: "--fields <names>", description: "the fields of JSON or CSV, such as title,text", parse: fieldList },
    { flags: "--explain", description: "show each block with its score, and why it was kept or dropped" },
    { flags: "--template <file>", description: "apply a site template from `tagmill learn`" },
    {
      flags: "--learn",
      description: "in a batch, learn and apply a template for each host or folder",
      conflicts: ["template"],
    },
  ],
  examples: [
    "tagmill extract page.html",
    "tagmill extract https://example.com/story --front-matter --no-images",
    "tagmill extract page.html --explain",
    "tagmill extract site/ --learn --output-dir markdown/",
    "tagmill extract crawl.warc.gz --format json --fields title,text -o pages.jsonl",
  ],
  prepare({ options }) {
    const path = options.template;
    if (typeof path !== "string") return;
    try {
      options.template = loadTemplate(readTextFile(path));
    } catch (error) {
      throw about(path, error);
    }
  },
  compile({ options, format }) {
    const { favor, links, images, explain } = options;
    const isData = format === "json" || format === "csv";
    if (options.fields && !isData) throw new Failure("--fields needs --format json or csv");
    if (options.frontMatter && (isData || format === "html"))
      throw new Failure("--front-matter needs --format markdown or text");
    const fields = new Set(options.fields ?? (format === "csv" ? CSV_FIELDS : FIELDS));
    if (options.comments) fields.add("comments");
    if (explain) fields.add("blocks");
    const columns = [...fields];
    return {
      columns,
      linePerPage: format === "json",
      learnSite: options.learn ? learnSite : undefined,
      run(page) {
        const template = (options.template ?? page.siteData()) as SiteTemplate | undefined;
        const result = extract(page.document(), { favor, links, images, explain, template });
        const found = result.text !== "";
        if (isData) return { rows: [pick(result, columns)], found };
        return { text: explain ? explanation(result) : readerForm(result, format, options), found };
      },
    };
  },
};

export default command;
