import type { Preview, PreviewElement } from "../../tasks/preview.js";
import look from "./preview-page.css?inline";

/** The frame starts as this, whatever the page is. Its policy adds to that of the demo. */
const BLANK = `<!doctype html><html lang="und"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>Preview</title><style>${look}</style>`;
const policy = window.trustedTypes?.createPolicy("blank-preview", { createHTML: (_: string) => BLANK });

export const BLANK_PAGE = (policy?.createHTML("") ?? BLANK) as string;

/** None of these can run, load, navigate or take the focus. Any other element becomes a `div` or a `span`. */
const INERT_TAGS = new Set(
  `h1 h2 h3 h4 h5 h6 p blockquote pre ul ol li dl dt dd figure figcaption table caption thead tbody tfoot tr th td
   br hr b strong i em u small sub sup code ruby rt rp`.split(/\s+/),
);

export type Highlight = "match" | "record" | "pointed" | "chosen";

/** A preview built node by node in a frame's document. No HTML is parsed, and no attribute of the page is copied. */
export class DrawnPage {
  private readonly described = new Map<Element, PreviewElement>();
  /** The elements that have text of their own or are pictures, in the page's order. */
  readonly values: HTMLElement[];
  private readonly highlighted = new Map<Highlight, Element[]>();

  constructor(
    readonly document: Document,
    { nodes }: Preview,
  ) {
    const top = document.createDocumentFragment();
    const drawn: HTMLElement[] = [];
    const values = new Set<HTMLElement>();
    for (const [place, node] of nodes.entries()) {
      const parent = drawn[node.parent];
      if ("text" in node) {
        (parent ?? top).append(node.text);
        if (parent && /\S/.test(node.text)) values.add(parent);
        continue;
      }
      drawn[place] = this.draw(node);
      (parent ?? top).append(drawn[place]);
      if (node.image) values.add(drawn[place]);
    }
    this.values = [...values];
    document.body.replaceChildren(top);
  }

  private draw(node: PreviewElement): HTMLElement {
    const { tag, isBlock, isStruck, alt, colSpan, rowSpan } = node;
    const element = this.document.createElement(INERT_TAGS.has(tag) ? tag : isBlock ? "div" : "span");
    Object.assign(element.dataset, { tag }, alt && { alt }, isStruck && { struck: "" });
    Object.assign(element, isBlock && { dir: "auto" }, colSpan && { colSpan }, rowSpan && { rowSpan });
    this.described.set(element, node);
    return element;
  }

  /** An element and those around it, the nearest first. */
  lineOf(element: HTMLElement): PreviewElement[] {
    const line: PreviewElement[] = [];
    for (let at: Element | null = element; at; at = at.parentElement) {
      const node = this.described.get(at);
      if (node) line.push(node);
    }
    return line;
  }

  /** Null over the page's background. */
  elementAt(x: number, y: number): HTMLElement | null {
    const element = this.document.elementFromPoint(x, y) as HTMLElement | null;
    const tag = element && this.described.get(element)?.tag;
    return tag && tag !== "html" && tag !== "body" ? element : null;
  }

  /** The elements whose source is one of some spans, given as starts and ends by turns. */
  elementsAt(edges: Int32Array = new Int32Array()): Element[] {
    const ends = new Map<number, number>();
    for (let at = 0; at < edges.length; at += 2) ends.set(edges[at], edges[at + 1]);
    return [...this.described].flatMap(([element, { span }]) => (span && ends.get(span[0]) === span[1] ? element : []));
  }

  highlight(kind: Highlight, elements: Element[]): void {
    for (const element of this.highlighted.get(kind) ?? []) element.removeAttribute(`data-${kind}`);
    for (const element of elements) element.setAttribute(`data-${kind}`, "");
    this.highlighted.set(kind, elements);
  }
}
