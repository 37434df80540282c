import type { Namespace } from "@tagmill/tokenizer/internal";
import {
  type Box,
  type Document,
  type ElementLayout,
  LimitError,
  type Limits,
  NodeType,
  parse,
  serialize,
} from "@tagmill/tree";
import { createStore, DOCUMENT, NO_OFFSET, NONE, type NodeId, type NodeStore, storeOf } from "@tagmill/tree/internal";
import { withoutLogin } from "./addresses.js";

export interface Size {
  width: number;
  height: number;
}

export interface PageInfo {
  /** The HTTP status of the page after redirects; null for a file. */
  status: number | null;
  viewport: Size;
  /** All that can be scrolled to. `x` is negative for a page that is written from the right and overflows. */
  box: Box;
  /** The addresses of frames of other sites that were stuck, and whose content is therefore absent. */
  missingFrames: string[];
}

/** A rendered page: an ordinary document, in which every element has a `layout`. */
export type Snapshot = Document & {
  readonly page: PageInfo;
  /** A PNG of the whole page, if one was asked for. It is not saved with the snapshot. */
  screenshot: Uint8Array | null;
};

/** The element that holds a frame's content. Children of the `iframe` itself would be text once written as HTML. */
export const FRAME_CONTENT = "tm-frame";

const ELEMENT_NAME = /^[A-Za-z][^\0\t\n\f\r />]*$/;
const ATTRIBUTE_NAME = /^[^\0\t\n\f\r />=]+$/;
const NOT_IN_NAMES = /[\0\t\n\f\r />]/g;

/** Builds a snapshot from nodes that a script or a file made, and so keeps every name writable as HTML. */
export class SnapshotBuilder {
  readonly store: NodeStore = createStore();
  readonly layouts: (ElementLayout | undefined)[] = [undefined, undefined];
  private readonly depths: number[] = [0, 0];
  /** By attribute name, the last element that was given it. */
  private readonly holders = new Map<number, NodeId>();

  constructor(address: string, encoding: string | null, limits: Limits) {
    const url = withoutLogin(address);
    // The serializer guards raw text and comments only in a tree that has been edited.
    Object.assign(this.store, { url, givenUrl: url, encoding, limits, scripting: true, mode: "quirks", version: 1 });
    this.store.layouts = this.layouts;
  }

  addElement(parent: NodeId, name: string, namespace: Namespace, layout?: ElementLayout, before = NONE): NodeId {
    const { store, depths } = this;
    const writable = ELEMENT_NAME.test(name) ? name : `tm-${name.replace(NOT_IN_NAMES, "_")}`;
    const element = this.add(parent, NodeType.Element, store.names.intern(writable), namespace, layout, before);
    depths[element] = depths[store.host(parent) || parent] + 1;
    if (depths[element] > store.limits.depth) throw new LimitError("depth", store.limits.depth);
    return element;
  }

  /** Attributes of different namespaces can share a name; as in HTML, the first counts. */
  addAttribute(element: NodeId, name: string, value: string): void {
    if (!ATTRIBUTE_NAME.test(name)) return;
    const id = this.store.names.intern(name);
    if (this.holders.get(id) === element) return;
    this.holders.set(id, element);
    this.store.appendAttribute(element, id, value);
  }

  addData(parent: NodeId, type: NodeType.Text | NodeType.Comment, data: string, layout?: ElementLayout): void {
    this.store.setData(this.add(parent, type, 0, 0, layout), data);
  }

  addInstruction(parent: NodeId, target: string, data: string): void {
    const name = this.store.names.intern(target.replace(NOT_IN_NAMES, "_"));
    this.store.setData(this.add(parent, NodeType.ProcessingInstruction, name, 0), data);
  }

  addDoctype({ name, publicId, systemId }: { name: string; publicId: string; systemId: string }): void {
    const { store } = this;
    const doctype = this.add(DOCUMENT, NodeType.DocumentType, 0, 0);
    const inside = (part: string): string => part.replaceAll(">", "");
    store.doctypes.set(doctype, { name: inside(name), publicId: inside(publicId), systemId: inside(systemId) });
    store.mode = storeOf(parse(serialize(store.handle(doctype), { forFile: true }))).mode;
  }

  finish(page: PageInfo): Snapshot {
    this.store.compact();
    return Object.assign(this.store.handle(DOCUMENT) as Document, { page, screenshot: null });
  }

  private add(
    parent: NodeId,
    type: NodeType,
    name: number,
    variant: number,
    layout?: ElementLayout,
    before = NONE,
  ): NodeId {
    const node = this.store.create(type, name, variant, NO_OFFSET, NO_OFFSET);
    this.store.insert(parent, node, before);
    this.layouts[node] = layout;
    this.depths[node] = 0;
    return node;
  }
}
