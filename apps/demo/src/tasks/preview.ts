import type { Document, Element } from "@tagmill/tree";
import { Display, idOf, type NodeId, storeOf, traverse, Visibility, viewOf } from "@tagmill/tree/internal";
import { clip } from "./excerpt.js";
import { parsePage } from "./parse-page.js";
import { type Span, spanOf } from "./spans.js";

/** An element to draw. Its addresses are values to offer, and never become attributes. */
export interface PreviewElement {
  /** Its parent's place among the preview's nodes; -1 at the top. */
  parent: number;
  tag: string;
  isBlock: boolean;
  isStruck: boolean;
  span: Span | null;
  /** A name for a field that holds its text. */
  name?: string;
  link?: string;
  image?: string;
  alt?: string;
  colSpan?: number;
  rowSpan?: number;
}

export type PreviewNode = PreviewElement | { parent: number; text: string };

/** What a reader sees of a page, as plain data in document order. */
export interface Preview {
  nodes: PreviewNode[];
  isCutShort: boolean;
}

const MOST_NODES = 40_000;
const MOST_CHARACTERS = 1_000_000;
/** Browsers give up on laying out much more; what is deeper joins its ancestor. */
const DEEPEST = 120;
const UNDRAWN = /^(?:svg|iframe|object|video|audio|canvas|select|noscript)$/;
const FIELD_WORD =
  /(?<![a-z])(?:title|name|price|author|date|brand|sku|stock|rating|description|summary|category|location|address|phone|email|content)(?![a-z])/;

function nameFor(element: Element): string | undefined {
  const words = `${element.getAttribute("itemprop") ?? ""} ${element.className}`.slice(0, 400).toLowerCase();
  const byTag = /^h\d$/.test(element.localName) ? "title" : element.localName === "time" ? "date" : undefined;
  return FIELD_WORD.exec(words)?.[0] ?? byTag;
}

/** Lazy pages keep a placeholder in `src`. */
function imageOf(element: Element): string | undefined {
  const addresses = ["data-src", "data-lazy-src", "src"].map((name) => element.getAttribute(name)?.trim());
  return addresses.find((address) => address && !address.startsWith("data:"));
}

function previewOf(document: Document): Preview {
  const store = storeOf(document);
  const view = viewOf(store);
  const describe = (nodeId: NodeId, parent: number): PreviewElement => {
    const element = store.handle(nodeId) as Element;
    const tag = element.localName;
    const number = (name: string): number | undefined => Number(element.getAttribute(name)) || undefined;
    return {
      parent,
      tag,
      isBlock: view.display(nodeId) !== Display.Inline,
      isStruck: view.isStruck(nodeId),
      span: spanOf(element),
      name: nameFor(element),
      ...(tag === "a" && { link: element.getAttribute("href")?.trim() || undefined }),
      ...(tag === "img" && { image: imageOf(element), alt: clip(element.getAttribute("alt") ?? "") }),
      ...(/^t[dh]$/.test(tag) && { colSpan: number("colspan"), rowSpan: number("rowspan") }),
    };
  };

  const result: Preview = { nodes: [], isCutShort: false };
  const { nodes } = result;
  const open: { nodeId: NodeId; place: number }[] = [];
  let characters = 0;
  traverse(view.store, idOf(document), {
    enter(nodeId) {
      result.isCutShort ||= nodes.length >= MOST_NODES || characters > MOST_CHARACTERS;
      if (result.isCutShort) return false;
      const parent = open.at(-1)?.place ?? -1;
      if (store.isText(nodeId)) {
        const text = store.data(nodeId);
        nodes.push({ parent, text: text.slice(0, MOST_CHARACTERS) });
        characters += text.trim().length;
      }
      if (!store.isElement(nodeId)) return true;
      if (view.visibility(nodeId) >= Visibility.Spoken) return false;
      const element = describe(nodeId, parent);
      if (UNDRAWN.test(element.tag)) return false;
      if (open.length < DEEPEST) open.push({ nodeId, place: nodes.push(element) - 1 });
      return true;
    },
    leave(nodeId) {
      if (open.at(-1)?.nodeId === nodeId) open.pop();
    },
  });
  return result;
}

export function preview({ html }: { html: string }): Preview {
  return previewOf(parsePage(html));
}
