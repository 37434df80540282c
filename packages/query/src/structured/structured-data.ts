import type { ParentNode } from "@tagmill/tree";
import type { JsonObject } from "../json/json-value.js";
import type { NamedLists } from "../json/named-lists.js";
import { type DataProblem, jsonLd } from "./json-ld.js";
import { type MicrodataItem, microdata } from "./microdata.js";
import { microformats } from "./microformats/microformats.js";
import type { Microformats } from "./microformats/types.js";
import { openGraph } from "./open-graph.js";

export interface StructuredData {
  microformats: Microformats;
  jsonLd: JsonObject[];
  microdata: MicrodataItem[];
  openGraph: NamedLists<string>;
  /** One for each JSON-LD block that could not be read. */
  problems: DataProblem[];
}

/** All the data that a page declares about itself. */
export function structuredData(document: ParentNode): StructuredData {
  const problems: DataProblem[] = [];
  return {
    microformats: microformats(document),
    jsonLd: jsonLd(document, { onProblem: (problem) => problems.push(problem) }),
    microdata: microdata(document),
    openGraph: openGraph(document),
    problems,
  };
}
