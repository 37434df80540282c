import { extract } from "@tagmill/content-extraction";
import type { ReadingCommand } from "../../framework/definition.js";

const command: ReadingCommand = {
  formats: ["markdown", "text", "html", "json"],
  examples: ["tagmill extract page.html"],
  compile: ({ format }) => ({
    linePerPage: format === "json",
    run(page) {
      const result = extract(page.document());
      const found = result.text !== "";
      return format === "json" ? { rows: [{ ...result }], found } : { text: result[format as "text"], found };
    },
  }),
};

export default command;
