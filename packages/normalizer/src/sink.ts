import type { Decoding, Namespace, NameTable, Scanner, TokenKind } from "@tagmill/tokenizer/internal";

/** A sink's number for one of its nodes. */
export type SinkNode = number;

/** No node. As a place to insert before, it means at the end. */
export const NO_NODE: SinkNode = 0;

export type DocumentMode = "no-quirks" | "limited-quirks" | "quirks";

/**
 * What a repair policy may ask of a tree: the policy decides, and the sink stores. Offsets count from the start of
 * the whole input. A scanner that is passed stands on the token concerned.
 */
export interface TreeSink {
  readonly names: NameTable;
  /** The document or fragment that is being filled. */
  readonly root: SinkNode;

  createElement(name: number, namespace: Namespace, tag: Scanner): SinkNode;
  /** An HTML element for which the source has no tag. */
  createImpliedElement(name: number, offset: number): SinkNode;
  /** An element of the same name and attributes, with no children, that reopens `element` at `offset`. */
  copyElement(element: SinkNode, offset: number): SinkNode;
  /** A comment, doctype or processing instruction. */
  createLeaf(kind: TokenKind, token: Scanner): SinkNode;
  /** Gives `element` those attributes of the tag that it does not have yet. */
  mergeAttributes(element: SinkNode, tag: Scanner): void;
  closeElement(element: SinkNode, offset: number): void;

  /** Places a node that has no parent. */
  insert(parent: SinkNode, node: SinkNode, before: SinkNode): void;
  /** Places text, joining it to a text node just before it. */
  insertText(parent: SinkNode, before: SinkNode, start: number, end: number, decoding: Decoding): void;
  /** Creates the HTML element of a start tag and places it last, in one step: the commonest thing a policy does. */
  appendElement(parent: SinkNode, name: number, tag: Scanner): SinkNode;
  remove(node: SinkNode): void;
  moveChildren(from: SinkNode, to: SinkNode): void;

  parentOf(node: SinkNode): SinkNode;
  /** The fragment that holds a template's content. */
  contentOf(template: SinkNode): SinkNode;
  setDocumentMode(mode: DocumentMode): void;
}
