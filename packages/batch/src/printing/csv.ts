// Loaded for CSV alone, and by name, so that a bundle holds no more of the package than this needs.
export { toCsv } from "@tagmill/query";
