import { asciiLowerCase, knownName, Namespace, NameValues } from "@tagmill/tokenizer/internal";
import { type Element, type ElementLayout, LimitError, type Limits, NodeType, parseFragment } from "@tagmill/tree";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { withoutLogin } from "../snapshot/addresses.js";
import { FRAME_CONTENT, type PageInfo, type Snapshot, SnapshotBuilder } from "../snapshot/snapshot.js";
import type { CapturedFrame } from "./frames.js";
import { LayoutReader } from "./layouts.js";

const CDATA_SECTION = 4;
const [SRC, TEMPLATE] = ["src", "template"].map(knownName);
/** These speak for a whole document, so a frame's would be taken for the page's. */
const LEFT_OUT_OF_FRAMES = new NameValues([1, "base head link meta script style title"]);
const ADDRESS_ATTRIBUTES = new Set(["href", "src", "action", "poster", "cite"]);
const SRCSET_ADDRESS = /((?:^|,)\s*)([^\s,](?:\S*[^\s,])?)/g;

export function buildSnapshot(top: CapturedFrame, page: PageInfo, limits: Limits): Snapshot {
  const { strings, document } = top;
  const builder = new SnapshotBuilder(strings[document.documentURL], strings[document.encodingName] ?? null, limits);
  const queue: QueuedFrame[] = [{ frame: top, owner: NONE }];
  let size = 0;
  for (const { frame, owner } of queue) {
    const reader = new FrameReader(builder, frame, owner, queue);
    size += reader.addNodes(page);
    if (size > limits.pageSize) throw new LimitError("pageSize", limits.pageSize);
  }
  return builder.finish(page);
}

interface QueuedFrame {
  frame: CapturedFrame;
  /** The element that shows it, or NONE for the top document. */
  owner: NodeId;
}

/** Copies one document into the tree. A frame's root becomes a `tm-frame` just after the element that shows it. */
class FrameReader {
  private size = 0;

  constructor(
    private readonly builder: SnapshotBuilder,
    private readonly frame: CapturedFrame,
    private readonly owner: NodeId,
    private readonly queue: QueuedFrame[],
  ) {}

  /** Returns the number of characters added. */
  addNodes(page: PageInfo): number {
    const { builder, frame, owner } = this;
    const { parentIndex, nodeType, pseudoType } = frame.document.nodes;
    const layouts = new LayoutReader(frame, page, builder.layouts[owner]).read();
    const generated = new Set(pseudoType?.index);
    const ids = new Int32Array(nodeType.length);
    ids[0] = DOCUMENT;
    for (let node = 1; node < nodeType.length; node++) {
      const parent = ids[parentIndex[node]];
      if (parent === NONE || generated.has(node)) continue;
      if (nodeType[node] === NodeType.Element) ids[node] = this.addElement(node, parent, layouts[node]);
      else if (parent !== DOCUMENT || owner === NONE) this.addLeaf(node, parent, layouts[node]);
    }
    return this.size;
  }

  /** An empty string has no place in the table. */
  private text(index: number): string {
    const text = index < 0 ? "" : this.frame.strings[index];
    this.size += text.length;
    return text;
  }

  private addLeaf(node: number, parent: NodeId, layout: ElementLayout | undefined): void {
    const { nodes, publicId, systemId } = this.frame.document;
    const type = nodes.nodeType[node] === CDATA_SECTION ? NodeType.Text : nodes.nodeType[node];
    const data = this.text(nodes.nodeValue[node]);
    if (type === NodeType.Text || type === NodeType.Comment) this.builder.addData(parent, type, data, layout);
    else if (type === NodeType.ProcessingInstruction)
      this.builder.addInstruction(parent, this.text(nodes.nodeName[node]), data);
    else if (type === NodeType.DocumentType) {
      const name = this.text(nodes.nodeName[node]);
      this.builder.addDoctype({ name, publicId: this.text(publicId), systemId: this.text(systemId) });
    }
  }

  private addElement(node: number, parent: NodeId, layout: ElementLayout | undefined): NodeId {
    const { builder, frame, owner } = this;
    const { store } = builder;
    const { nodeName, attributes } = frame.document.nodes;
    const written = this.text(nodeName[node]);
    const namespace = this.namespaceOf(written, parent);
    let name = namespace === Namespace.Html ? asciiLowerCase(written) : written;
    let element: NodeId;
    if (owner !== NONE && parent === DOCUMENT) {
      const shown = builder.layouts[owner];
      const window = layout && shown?.box ? { ...layout, box: shown.box, visible: shown.visible, clips: true } : layout;
      element = builder.addElement(
        store.parent(owner),
        FRAME_CONTENT,
        Namespace.Html,
        window,
        store.nextSibling(owner),
      );
      builder.addAttribute(element, store.names.text(SRC), withoutLogin(this.text(frame.document.documentURL)));
    } else {
      if (owner !== NONE && namespace === Namespace.Html) {
        if (LEFT_OUT_OF_FRAMES.of(store.names.find(name))) return NONE;
        if (name === "body" || name === "html") name = `tm-${name}`;
      }
      element = builder.addElement(parent, name, namespace, layout);
    }

    const pairs = attributes[node];
    for (let at = 0; at < pairs.length; at += 2) {
      const [attribute, value] = [this.text(pairs[at]), this.text(pairs[at + 1])];
      builder.addAttribute(element, attribute, owner === NONE ? value : this.withAbsoluteAddresses(attribute, value));
    }
    const inner = frame.frames.get(node);
    if (inner) this.queue.push({ frame: inner, owner: element });
    if (store.tag(element) === TEMPLATE) this.fillTemplate(element, frame.templates.get(node));
    return element;
  }

  /** The snapshot has no namespaces, but in an HTML document only HTML elements are named in capitals. */
  private namespaceOf(name: string, parent: NodeId): Namespace {
    if (!/[a-z]/.test(name)) return Namespace.Html;
    if (name === "svg") return Namespace.Svg;
    if (name === "math") return Namespace.MathMl;
    const { store } = this.builder;
    return store.localName(parent) === "foreignObject" ? Namespace.Html : store.namespace(parent);
  }

  /** In the page's tree, a frame's relative addresses would be resolved against the wrong base. */
  private withAbsoluteAddresses(attribute: string, value: string): string {
    const base = withoutLogin(this.frame.strings[this.frame.document.baseURL] ?? "");
    const resolve = (address: string): string => (URL.canParse(address, base) ? new URL(address, base).href : address);
    if (attribute === "srcset") return value.replace(SRCSET_ADDRESS, (_, before, address) => before + resolve(address));
    return ADDRESS_ATTRIBUTES.has(attribute) && !value.startsWith("#") ? resolve(value) : value;
  }

  private fillTemplate(template: NodeId, outerHtml: string | undefined): void {
    if (outerHtml === undefined) return;
    const { store } = this.builder;
    this.size += outerHtml.length;
    const content = parseFragment(outerHtml, { limits: store.limits }).firstElementChild?.content;
    if (content) (store.handle(template) as Element).content?.append(content);
  }
}
