import { frontMatter, readMetadata, toMarkdown } from "@tagmill/content-extraction";
import type { Job } from "../job.js";
import { IMAGES, LINKS } from "./shared-options.js";

interface Options {
  links: boolean;
  images: boolean;
  frontMatter?: boolean;
}

const job: Job<Options> = {
  description: "Convert a whole page to Markdown. For its main content alone, use extract.",
  formats: ["markdown", "json"],
  options: [
    LINKS,
    IMAGES,
    { name: "frontMatter", type: "boolean", description: "start with the page's metadata, as YAML" },
  ],
  examples: [
    "tagmill markdown page.html --url https://example.com/page",
    "tagmill markdown manual/ --front-matter --output-dir markdown/",
  ],
  compile: ({ options, format }) => ({
    linePerPage: format === "json",
    run(page) {
      const document = page.document();
      const content = toMarkdown(document, { links: options.links, images: options.images });
      const markdown = options.frontMatter
        ? frontMatter({ url: page.url ?? undefined, ...readMetadata(document) }) + content
        : content;
      return { ...(format === "json" ? { rows: [{ markdown }] } : { text: markdown }), found: content !== "", content };
    },
  }),
};

export default job;
