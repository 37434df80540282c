import { compileExpression, evaluate, toJsonValue } from "@tagmill/query";
import type { Job } from "../job.js";
import { LOCALE } from "./shared-options.js";

const evalJob: Job<{ expression: string; locale?: string }> = {
  operands: [{ name: "expression", type: "string", description: "what to read from the page, and as which type" }],
  formats: ["json", "csv"],
  options: [LOCALE],
  examples: [
    `tagmill eval 'decimal(content(".price"))' page.html`,
    `tagmill eval 'anyURI(attrVal("a.next", "href"))' page.html --url https://example.com/`,
    `tagmill eval 'date(attrVal("time", "datetime") orelse content(".date"))' pages/ --format csv`,
  ],
  compile({ options: { expression: written, ...options }, format, limits }) {
    const expression = compileExpression(written, { limits });
    return {
      columns: ["value"],
      run(page) {
        const value = toJsonValue(evaluate(page.document(), expression, options));
        const found = Array.isArray(value) ? value.length > 0 : value !== null && value !== false;
        return format === "csv" ? { rows: [{ value }], found } : { value, found };
      },
    };
  },
};

export default evalJob;
