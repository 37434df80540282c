import { readList } from "@tagmill/data-extraction";
import { entriesJob } from "./entries.js";

export default entriesJob({
  noun: "list",
  key: "items",
  columnTypes: {
    title: "text",
    url: "text",
    image: "text",
    price: "number",
    currency: "text",
    published: "text",
    text: "text",
  },
  examples: ["tagmill list page.html --explain", "tagmill list pages/ -o items.csv"],
  read: readList,
});
