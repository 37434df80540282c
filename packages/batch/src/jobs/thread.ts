import { readThread } from "@tagmill/data-extraction";
import { entriesJob } from "./entries.js";

export default entriesJob({
  noun: "thread",
  key: "posts",
  columnTypes: {
    text: "text",
    markdown: "text",
    author: "text",
    authorUrl: "text",
    published: "text",
    dateText: "text",
    url: "text",
  },
  examples: ["tagmill thread page.html --explain", "tagmill thread pages/ -o posts.csv"],
  read: readThread,
});
