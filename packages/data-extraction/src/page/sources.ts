import { detach } from "@tagmill/tokenizer/internal";
import { Element, type Node, type SourceRange } from "@tagmill/tree";

/** `text` is what a reader sees, `meta` a tag such as Open Graph's, and `script` the state that a page embeds as JSON. */
export type Origin = "text" | "attribute" | "json-ld" | "microdata" | "rdfa" | "meta" | "script";

/** Where on a page a value came from. */
export interface Source {
  origin: Origin;
  /** The element that holds it, as in `span.price`. */
  element: string;
  /** The attribute's name, or the path inside JSON. */
  detail: string | null;
  /** Of the element or text; null if that was not parsed from the page's source. */
  range: SourceRange | null;
}

export interface Explained {
  /** Only under the `explain` option. By the value's path in the result, such as `price` or `posts[3].author`. */
  sources?: Record<string, Source>;
}

/** A source while the page is still at hand. */
export interface Place {
  node: Node;
  origin: Origin;
  detail?: string;
}

function describe(node: Node): string {
  const element = node instanceof Element ? node : node.parentElement;
  if (element === null) return node.nodeName;
  const [firstClass] = /\S+/.exec(element.className) ?? [];
  return element.localName + (element.id ? `#${element.id}` : firstClass ? `.${firstClass}` : "");
}

/** Collects the sources of a result, and does nothing unless they were asked for. */
export class SourceLog {
  private readonly sources: Record<string, Source> | null;

  constructor(explain: boolean | undefined) {
    this.sources = explain ? {} : null;
  }

  note(path: string, place: Place): void {
    if (this.sources === null) return;
    const { node, origin, detail } = place;
    this.sources[path] = {
      origin,
      element: detach(describe(node)),
      detail: detail === undefined ? null : detach(detail),
      range: node.sourceRange,
    };
  }

  attachTo<Result extends object>(result: Result): Result & Explained {
    return this.sources === null ? result : { ...result, sources: this.sources };
  }
}
