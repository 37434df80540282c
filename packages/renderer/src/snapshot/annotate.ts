import { TextMode } from "@tagmill/tokenizer";
import { knownName, NameValues, textModeOf } from "@tagmill/tokenizer/internal";
import { type ElementLayout, type Font, type Node, NodeType } from "@tagmill/tree";
import {
  DOCUMENT,
  escapeAttribute,
  HtmlWriter,
  idOf,
  NONE,
  type NodeId,
  type NodeStore,
  storeOf,
  traverse,
} from "@tagmill/tree/internal";
import { FRAME_CONTENT } from "./snapshot.js";

const [HTML, HEAD, BODY, FORM, SCRIPT, TEMPLATE] = "html head body form script template".split(" ").map(knownName);
/** A parser drops these wherever a body may be, or with `plaintext` stops reading tags. */
const NEVER_IN_BODY = new NameValues([1, "frameset frame plaintext"]);
const enum Part {
  Table = 1,
  OfTable,
}
const TABLE_PARTS = new NameValues(
  [Part.Table, "table"],
  [Part.OfTable, "caption col colgroup tbody td tfoot th thead tr"],
);
/** A tag inside a frame would close one of these around it. */
const CLOSED_FROM_INSIDE = new NameValues([1, "a button nobr p"]);

/** Every value is written between quotes with its own quotes escaped, so this finds whole attributes only. */
const OWN_ANNOTATION = / data-tm-(?:box|color|background|font|visible)="[^"]*"/gi;
const MENTION = /data-tm-(?=box|color|background|font|visible)/gi;

class AnnotatingWriter extends HtmlWriter {
  /** The end tag of each open element, where it is not the usual one. */
  private readonly endTags = new Map<NodeId, string>();
  private readonly fonts = new Map<Font, string>();
  private readonly colors = new Map<string, string>();
  private readonly frameName: number;
  private openForms = 0;
  private openFragile = 0;

  constructor(store: NodeStore) {
    super(store, true);
    this.frameName = store.names.find(FRAME_CONTENT) || -1;
  }

  override enter(node: NodeId): boolean {
    const { store } = this;
    const type = store.type(node);
    if (type === NodeType.Comment) return this.writeDefused(node);
    if (type !== NodeType.Element) return super.enter(node);
    const tag = store.tag(node);
    const isMisplaced = this.isMisplaced(node, tag);
    if (tag === FORM) this.openForms++;
    this.openFragile += CLOSED_FROM_INSIDE.of(tag);
    if (isMisplaced) return this.open(node, `tm-${store.localName(node)}`, "", "");
    // Nothing inside an `object` can close an element outside it, and one without data just shows its content.
    if (tag === this.frameName && this.openFragile > 0) return this.open(node, FRAME_CONTENT, "<object>", "</object>");
    return textModeOf(tag, true) === TextMode.Data ? super.enter(node) : this.writeDefused(node);
  }

  override leave(node: NodeId): void {
    const tag = this.store.tag(node);
    if (tag === FORM) this.openForms--;
    this.openFragile -= CLOSED_FROM_INSIDE.of(tag);
    const endTag = this.endTags.get(node);
    if (endTag === undefined) super.leave(node);
    else this.html += endTag;
  }

  protected override attributesOf(element: NodeId): string {
    const own = this.store.attributeCount(element) > 0 ? super.attributesOf(element).replace(OWN_ANNOTATION, "") : "";
    const layout = this.store.layouts?.[element];
    return layout ? own + this.annotationsOf(layout) : own;
  }

  private annotationsOf({ box, color, background, font, visible }: ElementLayout): string {
    if (!box) return "";
    const { round } = Math;
    return (
      ` data-tm-box="${round(box.x)},${round(box.y)},${round(box.width)},${round(box.height)}"` +
      ` data-tm-color="${this.colorText(color)}" data-tm-background="${this.colorText(background)}"` +
      ` data-tm-font="${this.fontText(font)}"${visible ? "" : ' data-tm-visible="false"'}`
    );
  }

  private colorText(color: string): string {
    if (!this.colors.has(color)) this.colors.set(color, escapeAttribute(color));
    return this.colors.get(color) as string;
  }

  private fontText(font: Font): string {
    if (!this.fonts.has(font)) {
      this.fonts.set(font, escapeAttribute(`${font.style} ${font.weight} ${font.size}px ${font.family}`));
    }
    return this.fonts.get(font) as string;
  }

  /** Whether a parser would drop this element where it stands, and its annotations or its content with it. */
  private isMisplaced(element: NodeId, tag: number): boolean {
    const { store } = this;
    const parent = store.parent(element);
    if (tag === HTML) return parent !== DOCUMENT;
    if (tag === HEAD || tag === BODY) return store.parent(parent) !== DOCUMENT;
    if (tag === FORM) return this.openForms > 0;
    if (TABLE_PARTS.of(tag) !== Part.OfTable) return NEVER_IN_BODY.of(tag) !== 0;
    if (this.endTags.has(parent)) return true;
    return !TABLE_PARTS.of(store.tag(parent)) && store.tag(store.host(parent)) !== TEMPLATE && parent !== NONE;
  }

  private open(element: NodeId, name: string, before: string, after: string): boolean {
    this.html += `<${name}${this.attributesOf(element)}>${before}`;
    this.endTags.set(element, `${after}</${name}>`);
    return true;
  }

  /**
   * Comments and raw text are not escaped, and some parser may read them as markup: `noscript` when scripting is off,
   * or a `style` that a script put inside SVG. So the annotations' names are spelled in a way that is no such attribute.
   */
  private writeDefused(node: NodeId): boolean {
    const before = this.html;
    this.html = "";
    const entered = super.enter(node);
    const written = this.html;
    // In a start tag, ">" is always escaped.
    const start = this.store.isElement(node) ? written.indexOf(">") : 0;
    const spelling = this.store.tag(node) === SCRIPT ? "data-tm\\u002d" : "data-tm&#45;";
    this.html = before + written.slice(0, start) + written.slice(start).replace(MENTION, spelling);
    return entered;
  }
}

/** A snapshot, or one of its elements, as HTML with each rendered element's box, colours and font in attributes. */
export function annotate(node: Node): string {
  const store = storeOf(node);
  const writer = new AnnotatingWriter(store);
  traverse(store, idOf(node), writer);
  return writer.result();
}
