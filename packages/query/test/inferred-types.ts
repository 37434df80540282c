// Checked by `tsc`, and never run.
import type { ChildNode, Document, Element } from "@tagmill/tree";
import { compileExpression, compileRecipe, type ExpressionValue, evaluate, records } from "../src/index.js";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

declare const page: Document;
declare const anyText: string;
declare function typeOf<Actual>(value: Actual): { is<Expected>(proof: Same<Actual, Expected>): void };

typeOf(evaluate(page, 'elements("a:not(b)")')).is<Element[]>(true);
typeOf(evaluate(page, 'content("a")[0]')).is<ChildNode | null>(true);
typeOf(evaluate(page, 'split(attrVal("a", "b"), ")")[0]')).is<string | null>(true);
typeOf(evaluate(page, 'decimal(content("a") orelse split(attrVal("b", "c"), ";")[0])')).is<number | null>(true);
typeOf(evaluate(page, 'integer(match(content("a"), /(\\d+)/)) orelse 0')).is<number>(true);
typeOf(evaluate(page, compileExpression(`decimal(content('[a="b"]')) orelse "none"`))).is<number | string>(true);
typeOf(evaluate(page, anyText)).is<ExpressionValue>(true);

const [product] = records(page, {
  each: ".product",
  fields: {
    name: { value: 'text(element("h2"))', required: true },
    price: 'decimal(content(".price"))',
    stock: { value: 'count(elements("li"))', optional: true },
    html: 'elements("b")',
    tags: { each: "li", value: 'string(content(":scope")) orelse ""' },
    seller: { first: ".seller", fields: { isNew: 'exists(element(".new"))' } },
    offers: { each: ".offer", fields: { until: 'date(content("time"))' } },
  },
});
typeOf(product).is<{
  name: string;
  price: number | null;
  stock: number | null;
  html: string[];
  tags: string[];
  seller: { isNew: boolean } | null;
  offers: { until: string | null }[];
}>(true);

typeOf(records(page, compileRecipe({ fields: { links: 'count(elements("a"))' } }))).is<{ links: number }[]>(true);
