import { Failure } from "@tagmill/batch/internal";
import { findText } from "@tagmill/tokenizer";
import type { ReadingCommand } from "../../framework/definition.js";

const between: ReadingCommand = {
  operands: [
    { name: "open", description: "the text before each part" },
    { name: "close", description: "the text after each part" },
  ],
  formats: ["text", "json", "jsonl", "csv"],
  examples: ["tagmill between '<title>' '</title>' page.html", "tagmill between '{{' '}}' templates/ --format csv"],
  compile({ operands: [open, close], format }) {
    if (open === "" || close === "") throw new Failure("OPEN and CLOSE must not be empty");
    return {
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
