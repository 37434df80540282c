import {
  chunk,
  type ExtractOptions,
  extract,
  learnTemplate,
  loadTemplate,
  type SiteTemplate,
} from "@tagmill/content-extraction";
import { compileSelector } from "@tagmill/query";
import { Failure } from "../../failure.js";
import type { Job } from "../../job.js";
import type { LoadedPage } from "../../page/page.js";
import { formatForOutput } from "../../printing/formats.js";
import { LANGUAGE, loadLanguageJudge } from "../language.js";
import { IMAGES, LINKS } from "../shared-options.js";
import { COLUMN_TYPES, columnsOf, FIELDS, type FieldOptions, pickFields } from "./fields.js";
import { explanation, type Parts, readerForm } from "./forms.js";

interface Options extends Parts, FieldOptions, Pick<ExtractOptions, "favor" | "links" | "images" | "explain"> {
  template?: SiteTemplate;
  learn?: boolean;
  select: string[];
  remove: string[];
}

function learnSite(sample: LoadedPage[]): SiteTemplate | undefined {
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

const job: Job<Options> = {
  description: "Take the main content of a page, without its menus, advertisements and other surroundings.",
  formats: ["markdown", "text", "html", "json", "csv"],
  options: [
    {
      name: "select",
      type: "string",
      placeholder: "selector",
      description: "take what this matches as the content",
      repeatable: true,
    },
    {
      name: "remove",
      type: "string",
      placeholder: "selector",
      description: "leave out what this matches",
      repeatable: true,
    },
    {
      name: "favor",
      type: "string",
      placeholder: "side",
      description: "drop doubtful blocks, or keep them",
      choices: ["precision", "balance", "recall"],
    },
    LINKS,
    IMAGES,
    { name: "frontMatter", type: "boolean", description: "start Markdown or text with the metadata, as YAML" },
    { name: "comments", type: "boolean", description: "add readers' comments after the content" },
    {
      name: "fields",
      type: "list",
      placeholder: "names",
      description: "the fields of JSON or CSV, such as title,text",
      choices: FIELDS,
    },
    {
      name: "chunk",
      type: "integer",
      placeholder: "n",
      description: "give a row for each chunk of Markdown of at most this many characters",
      minimum: 20,
      conflicts: ["comments", "explain", "frontMatter"],
    },
    LANGUAGE,
    { name: "explain", type: "boolean", description: "show each block with its score, and why it was kept or dropped" },
    {
      name: "template",
      type: "file",
      placeholder: "file",
      load: loadTemplate,
      description: "apply a site template from `tagmill learn`",
    },
    {
      name: "learn",
      type: "boolean",
      description: "in a batch, learn and apply a template for each host or folder",
      conflicts: ["template"],
      needs: "batch",
    },
  ],
  examples: [
    "tagmill extract page.html",
    "tagmill extract https://example.com/story --front-matter --no-images",
    "tagmill extract page.html --explain",
    "tagmill extract page.html --select main --remove .edit-link",
    "tagmill extract site/ --learn --output-dir markdown/",
    "tagmill extract crawl.warc.gz --format json --fields title,text -o pages.jsonl",
    "tagmill extract site/ --url https://example.com/ --chunk 1500 --language en --dedupe -o chunks.parquet",
  ],
  prepare(request, { isFormatChosen, output = "" }) {
    if (request.options.chunk && !isFormatChosen && !formatForOutput(output, job.formats)) request.format = "json";
  },
  async compile({ options, format, limits }) {
    const { favor, links, images, explain, select, remove } = options;
    // A wrong selector fails the run once, and not each page of it.
    for (const selector of [...select, ...remove]) compileSelector(selector, { limits });
    const maxLength = options.chunk;
    const isData = format === "json" || format === "csv";
    if (options.fields && !isData) throw new Failure("--fields needs --format json or csv");
    if (maxLength && !isData) throw new Failure("--chunk needs --format json or csv");
    if (options.frontMatter && (isData || format === "html"))
      throw new Failure("--front-matter needs --format markdown or text");
    const columns = columnsOf(options, format);
    const judge =
      options.language || columns.includes("detectedLanguage") ? await loadLanguageJudge(options.language) : undefined;
    return {
      columns,
      columnTypes: COLUMN_TYPES,
      linePerPage: format === "json",
      learnSite: options.learn ? learnSite : undefined,
      run(page) {
        const template = (options.template ?? page.siteData()) as SiteTemplate | undefined;
        const result = extract(page.document(), { favor, links, images, explain, template, select, remove });
        const detectedLanguage = judge?.detect(result.text) ?? null;
        if (judge && !judge.accepts(detectedLanguage)) return { omitted: "language" };
        const marks = { found: result.text !== "", content: result.text };
        if (!isData) return { ...marks, text: explain ? explanation(result) : readerForm(result, format, options) };
        const parts = maxLength ? chunk(result, { maxLength }).map((part, index) => ({ ...part, chunk: index })) : [{}];
        return { ...marks, rows: parts.map((part) => pickFields(result, columns, { ...part, detectedLanguage })) };
      },
    };
  },
};

export default job;
