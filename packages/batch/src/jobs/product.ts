import { type Product, readProduct } from "@tagmill/data-extraction";
import type { ColumnType, Job } from "../job.js";
import { withFlatRating } from "../product-row.js";
import { EXPLAIN_SOURCES } from "./shared-options.js";

const COLUMN_TYPES: Record<Exclude<keyof Product, "sources">, ColumnType> = {
  name: "text",
  price: "number",
  regularPrice: "number",
  currency: "text",
  availability: "text",
  sku: "text",
  gtin: "text",
  brand: "text",
  images: "texts",
  description: "text",
  rating: "json",
  variants: "json",
};
const RATING_COLUMNS = ["rating", "bestRating", "ratingCount"];
const CSV_COLUMNS = Object.keys(COLUMN_TYPES).flatMap((name) => (name === "rating" ? RATING_COLUMNS : name));
const WITHOUT_PRODUCT = "pages without a product";

const product: Job<{ explain?: boolean }> = {
  formats: ["json", "jsonl", "csv"],
  options: [EXPLAIN_SOURCES],
  examples: ["tagmill product page.html --explain", "tagmill product pages/ -o products.csv"],
  compile: ({ options: { explain }, format }) => ({
    columns: [...(format === "csv" ? CSV_COLUMNS : Object.keys(COLUMN_TYPES)), ...(explain ? ["sources"] : [])],
    columnTypes: { ...COLUMN_TYPES, ...(explain && { sources: "json" }) },
    linePerPage: format === "json",
    run(page) {
      const found = readProduct(page.document(), { explain });
      if (found !== null) return { rows: [format === "csv" ? withFlatRating(found) : { ...found }] };
      return { ...(format === "json" ? { value: null } : { rows: [] }), tally: { [WITHOUT_PRODUCT]: 1 } };
    },
    finish: ({ [WITHOUT_PRODUCT]: count }) =>
      count ? [`no product found on ${count} page${count > 1 ? "s" : ""}`] : [],
  }),
};

export default product;
