import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { attachShadowRoot, declaresShadowRoot } from "./shadow-roots.js";
import { isPlaceholder, placeSegments } from "./streamed-segments.js";

const [STYLE, TEMPLATE, NOSCRIPT] = ["style", "template", "noscript"].map(knownName);

/** A tree as a browser lays it out, and the style sheets that apply in each part of it. */
export class Arrangement {
  /** The parsed store itself, unless something in the page stands elsewhere than it is written. */
  store: NodeStore;
  /** The `style` elements outside shadow trees. */
  readonly styleElements: NodeId[] = [];
  /** For each element of a shadow tree, the `style` elements of that tree, which alone apply to it. */
  readonly shadowStyles = new Map<NodeId, NodeId[]>();
  /** The streamed segments whose content has gone to its place. */
  readonly emptied: ReadonlySet<NodeId>;
  private readonly shadowRoots = new Map<NodeId, NodeId>();
  private hasPlaceholders = false;

  constructor(private readonly parsed: NodeStore) {
    const root = parsed.root;
    this.survey(root, this.styleElements);
    for (const template of this.shadowRoots.values()) this.survey(parsed.content(template), []);
    // A rendered page was captured as the browser had arranged it.
    const isRearranged = parsed.layouts === null && (this.hasPlaceholders || this.shadowRoots.size > 0);
    this.store = isRearranged ? parsed.withOwnLinks() : parsed;
    if (isRearranged) for (const template of this.shadowRoots.values()) attachShadowRoot(parsed, this.store, template);
    this.emptied = isRearranged && this.hasPlaceholders ? placeSegments(this.store, root) : new Set();
  }

  private survey(root: NodeId, styleElements: NodeId[]): void {
    const { parsed, shadowRoots } = this;
    const isShadowTree = styleElements !== this.styleElements;
    for (let at = parsed.firstChild(root); at !== NONE; at = parsed.following(at, root)) {
      const tag = parsed.tag(at);
      if (isShadowTree && tag !== 0) this.shadowStyles.set(at, styleElements);
      if (tag === STYLE && parsed.tag(parsed.parent(at)) !== NOSCRIPT) styleElements.push(at);
      if (tag !== TEMPLATE) continue;
      this.hasPlaceholders ||= isPlaceholder(parsed, at);
      if (declaresShadowRoot(parsed, at) && !shadowRoots.has(parsed.parent(at))) shadowRoots.set(parsed.parent(at), at);
    }
  }
}
