import { outline, type RepairPolicy, serialize } from "@tagmill/tree";
import type { Job } from "../job.js";
import { DROP_COMMENTS, SCRIPTING, TRIM } from "./shared-options.js";

interface TreeOptions {
  repair: RepairPolicy;
  scripting?: boolean;
  trim?: boolean;
  dropComments?: boolean;
}

const tree: Job<TreeOptions> = {
  formats: ["outline", "html", "pretty", "json"],
  options: [
    {
      name: "repair",
      type: "string",
      placeholder: "policy",
      description: "how broken HTML is mended",
      choices: ["standard", "split", "nearest"],
      default: "standard",
    },
    SCRIPTING,
    TRIM,
    DROP_COMMENTS,
  ],
  examples: [
    "tagmill tree page.html --trim",
    "tagmill tree page.html --format pretty",
    "echo '<b><i>crossed</b></i>' | tagmill tree --repair split --format html",
  ],
  compile: ({ options, format }) => ({
    // A newline after </html> would become part of the body when the file is read again.
    exact: format === "html",
    run(page) {
      const document = page.document(options);
      if (format === "json") return { value: document.toJSON() };
      if (format === "outline") return { text: outline(document) };
      return { text: serialize(document, { forFile: true, pretty: format === "pretty" }) };
    },
  }),
};

export default tree;
