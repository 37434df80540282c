import { type Element, parse } from "@tagmill/tree";
import { parse as parseText } from "@tagmill/tree/lite";

const cell: Element | null = parse(new TextEncoder().encode("<table><td id=a>é")).getElementById("a");
const text = cell?.firstChild;
if (text?.nodeType !== 3 || text.data !== "é" || text.sourceRange?.start.column !== 17) throw new Error("wrong tree");

const link: Element = parseText("<a class=b>", { url: "https://example.com/" }).getElementsByClassName("b")[0];
link.href = "c";
link.style.color = "red";
if (link.href !== "https://example.com/c" || !link.classList.contains("b")) throw new Error("wrong properties");
