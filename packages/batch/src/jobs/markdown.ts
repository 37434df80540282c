import { frontMatter, readMetadata, toMarkdown } from "@tagmill/content-extraction";
import type { Job } from "../job.js";
import { LANGUAGE, loadLanguageJudge } from "./language.js";
import { IMAGES, LINKS } from "./shared-options.js";

interface Options {
  links: boolean;
  images: boolean;
  frontMatter?: boolean;
  language?: string[];
}

const job: Job<Options> = {
  description: "Convert a whole page to Markdown. For its main content alone, use extract.",
  formats: ["markdown", "json"],
  options: [
    LINKS,
    IMAGES,
    { name: "frontMatter", type: "boolean", description: "start with the page's metadata, as YAML" },
    LANGUAGE,
  ],
  examples: [
    "tagmill markdown page.html --url https://example.com/page",
    "tagmill markdown manual/ --front-matter --output-dir markdown/",
  ],
  async compile({ options, format }) {
    const judge = options.language && (await loadLanguageJudge(options.language));
    return {
      columns: judge ? ["markdown", "detectedLanguage"] : ["markdown"],
      linePerPage: format === "json",
      run(page) {
        const document = page.document();
        const detectedLanguage = judge?.detect(document.body?.innerText ?? "");
        if (judge && !judge.accepts(detectedLanguage ?? null)) return { omitted: "language" };
        const content = toMarkdown(document, { links: options.links, images: options.images });
        const markdown = options.frontMatter
          ? frontMatter({ url: page.url ?? undefined, ...readMetadata(document) }) + content
          : content;
        const output = format === "json" ? { rows: [{ markdown, detectedLanguage }] } : { text: markdown };
        return { ...output, found: content !== "", content };
      },
    };
  },
};

export default job;
