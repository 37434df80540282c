import { type Extraction, extract } from "@tagmill/content-extraction";

const paragraph = "The tide mill stood on the estuary for two centuries, and ground the grain of six villages.";
const result: Extraction = extract(`<title>Mills</title><article><h1>Mills</h1><p>${paragraph}</p></article>`);
if (result.title !== "Mills" || !result.markdown.includes(paragraph)) throw new Error("wrong extraction");
