import type { Box, Element, Node } from "@tagmill/tree";
import { idOf, type NodeId, type NodeStore, storeOf } from "@tagmill/tree/internal";
import type { Snapshot } from "../snapshot/snapshot.js";
import { findPieces, type Piece } from "./pieces.js";
import { SelectorWriter } from "./selectors.js";
import { divide, HEAVIEST } from "./separators.js";
import { visibleText } from "./text.js";

export interface SegmentOptions {
  /** From 1 (the page whole) to 10 (every paragraph): a block less coherent than this is divided. 6 by default. */
  granularity?: number;
}

export interface BlockJson {
  id: string;
  box: Box;
  coherence: number;
  /** A selector for each element. */
  elements: string[];
  text: string;
  children: BlockJson[];
}

/** A part of the page that a reader sees as one thing. */
export interface Block {
  /** Its place in the hierarchy, such as `1.2.1`. */
  readonly id: string;
  /** In whole pixels. */
  readonly box: Box;
  /** From 1 to 10: the stronger the strongest separator inside, the lower. A child's is never below its parent's. */
  readonly coherence: number;
  /** The outermost elements and text nodes that make it up. */
  readonly nodes: Node[];
  /** The elements among `nodes`, or the parent of a block that is bare text. */
  readonly elements: Element[];
  readonly text: string;
  /** From the top down and from left to right, and then whatever floats above them. */
  readonly children: Block[];
  toJSON(): BlockJson;
}

interface Region {
  piece: Piece;
  coherence: number;
  children: Region[];
}

/** Levels of blocks. The bound keeps the work linear, and the recursion here and in callers shallow. */
const DEEPEST = 48;
const WHOLE = HEAVIEST + 1;

/** Divides a rendered page into a hierarchy of visual blocks, in the manner of VIPS, and returns the outermost. */
export function segment(snapshot: Snapshot, { granularity = 6 }: SegmentOptions = {}): Block {
  if (typeof granularity !== "number" || !(granularity >= 1 && granularity <= WHOLE)) {
    throw new RangeError(`granularity must be a number from 1 to ${WHOLE}, not ${granularity}`);
  }
  if (!snapshot?.page || !storeOf(snapshot).layouts) {
    throw new TypeError("segment needs a page with layout, from render() or loadSnapshot()");
  }
  const { page } = snapshot;
  const store = storeOf(snapshot);
  const selectors = new SelectorWriter(store);
  const toBlock = ({ piece, coherence, children }: Region, id: string): Block => {
    const shown = coherence < granularity ? children : [];
    const blocks = shown.map((child, at) => toBlock(child, `${id}.${at + 1}`));
    return new VisualBlock(id, piece.box, coherence, blocks, piece.nodes, store, selectors);
  };
  const root = findPieces(store, page.box);
  return root ? toBlock(analyse(root, 1), "1") : new VisualBlock("1", page.box, WHOLE, [], [], store, selectors);
}

function analyse(piece: Piece, depth: number): Region {
  if (piece.parts.length === 0 || depth === DEEPEST) return { piece, coherence: WHOLE, children: [] };
  const { groups, weight } = divide(piece.parts);
  const children = groups.map((group) => analyse(group, depth + 1));
  const coherence = children.reduce((least, child) => Math.min(least, child.coherence), WHOLE - weight);
  return { piece, coherence, children };
}

class VisualBlock implements Block {
  readonly box: Box;
  readonly #nodeIds: NodeId[];
  readonly #store: NodeStore;
  readonly #selectors: SelectorWriter;

  constructor(
    readonly id: string,
    { x, y, width, height }: Box,
    readonly coherence: number,
    readonly children: Block[],
    nodeIds: NodeId[],
    store: NodeStore,
    selectors: SelectorWriter,
  ) {
    this.box = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
    this.#nodeIds = nodeIds;
    this.#store = store;
    this.#selectors = selectors;
  }

  get nodes(): Node[] {
    return this.#nodeIds.map((node) => this.#store.handle(node));
  }

  get elements(): Element[] {
    const store = this.#store;
    const elements = this.#nodeIds.filter((node) => store.isElement(node));
    const found = elements.length > 0 ? elements : this.#nodeIds.slice(0, 1).map((text) => store.parent(text));
    return found.map((element) => store.handle(element) as Element);
  }

  get text(): string {
    return visibleText(this.#store, this.#nodeIds);
  }

  toJSON(): BlockJson {
    const { id, box, coherence, text } = this;
    const elements = this.elements.map((element) => this.#selectors.selectorOf(idOf(element)));
    return { id, box, coherence, elements, text, children: this.children.map((child) => child.toJSON()) };
  }
}
