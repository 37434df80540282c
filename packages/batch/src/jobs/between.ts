import { findText } from "@tagmill/tokenizer";
import { Failure } from "../failure.js";
import type { Job } from "../job.js";

const between: Job<{ open: string; close: string }> = {
  operands: [
    { name: "open", type: "string", description: "the text before each part" },
    { name: "close", type: "string", description: "the text after each part" },
  ],
  formats: ["text", "json", "jsonl", "csv"],
  examples: ["tagmill between '<title>' '</title>' page.html", "tagmill between '{{' '}}' templates/ --format csv"],
  compile({ options: { open, close }, format }) {
    if (open === "" || close === "") throw new Failure("OPEN and CLOSE must not be empty");
    return {
      takesAnyText: true,
      columns: ["text"],
      run(page) {
        const parts = findText(page.decode().text, open, close);
        const found = parts.length > 0;
        if (format === "text") return { text: parts.map((part) => `${part}\n`).join(""), found };
        return format === "json" ? { value: parts, pretty: true, found } : { rows: parts.map((text) => ({ text })) };
      },
    };
  },
};

export default between;
