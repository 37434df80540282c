import { type Element, parse } from "@tagmill/tree";

const cell: Element | null = parse(new TextEncoder().encode("<table><td id=a>é")).getElementById("a");
const text = cell?.firstChild;
if (text?.nodeType !== 3 || text.data !== "é" || text.sourceRange?.start.column !== 17) throw new Error("wrong tree");
