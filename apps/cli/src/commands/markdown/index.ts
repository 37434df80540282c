import { frontMatter, readMetadata, toMarkdown } from "@tagmill/content-extraction";
import type { ReadingCommand } from "../../framework/definition.js";

interface Options {
  links: boolean;
  images: boolean;
  frontMatter?: boolean;
}

const command: ReadingCommand<Options> = {
  description: "Convert a whole page to Markdown. For its main content alone, use extract.",
  formats: ["markdown", "json"],
  options: [
    { flags: "--no-links", description: "keep only the text of links" },
    { flags: "--no-images", description: "leave images out" },
    { flags: "--front-matter", description: "start with the page's metadata, as YAML" },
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
        ? frontMatter({ url: page.url, ...readMetadata(document) }) + content
        : content;
      return { ...(format === "json" ? { rows: [{ markdown }] } : { text: markdown }), found: content !== "" };
    },
  }),
};

export default command;
