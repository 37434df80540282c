import { compileExpression, evaluate, toJsonValue } from "@tagmill/query";
import type { ReadingCommand } from "../../framework/definition.js";
import { LOCALE } from "../shared-options.js";

const evalCommand: ReadingCommand<{ locale?: string }> = {
  operands: [{ name: "expression", description: "what to read from the page, and as which type" }],
  formats: ["json", "csv"],
  options: [LOCALE],
  examples: [
    `tagmill eval 'decimal(content(".price"))' page.html`,
    `tagmill eval 'anyURI(attrVal("a.next", "href"))' page.html --url https://example.com/`,
    `tagmill eval 'date(attrVal("time", "datetime") orelse content(".date"))' pages/ --format csv`,
  ],
  compile({ operands, options, format, limits }) {
    const expression = compileExpression(operands[0], { limits });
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

export default evalCommand;
