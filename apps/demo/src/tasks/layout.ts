import { type Block, type Box, loadSnapshot, overlaySvg, type Snapshot, segment } from "@tagmill/renderer/snapshot";
import { serialize } from "@tagmill/tree";
import sample from "../../../../examples/layout.snapshot.json?raw";
import { excerpt } from "./excerpt.js";

export interface VisualBlock {
  id: string;
  box: Box;
  depth: number;
  coherence: number;
  text: string;
}

export interface PageLayout {
  url: string;
  box: Box;
  /** A sketch of the page under its blocks. As an image, an SVG can neither run nor fetch anything. */
  picture: Blob;
  /** The outline of every visible element, as one SVG path. */
  elementBoxes: string;
  /** Each before its children. */
  blocks: VisualBlock[];
}

interface SnapshotInput {
  /** Null for the sample. */
  json: string | null;
}

function listBlocks({ id, box, coherence, text, children }: Block, depth: number): VisualBlock[] {
  const inner = children.flatMap((child) => listBlocks(child, depth + 1));
  return [{ id, box, depth, coherence, text }, ...inner];
}

function outlineElements(snapshot: Snapshot): string {
  const boxes = snapshot.getElementsByTagName("*").flatMap(({ layout }) => (layout?.visible && layout.box) || []);
  return boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}

export function layout({ json, granularity }: SnapshotInput & { granularity: number }): PageLayout {
  const snapshot = loadSnapshot(json ?? sample);
  const root = segment(snapshot, { granularity });
  return {
    url: excerpt(snapshot.URL),
    box: snapshot.page.box,
    picture: new Blob([overlaySvg(snapshot, root)], { type: "image/svg+xml" }),
    elementBoxes: outlineElements(snapshot),
    blocks: listBlocks(root, 0),
  };
}

export function snapshotHtml({ json }: SnapshotInput): string {
  return serialize(loadSnapshot(json ?? sample), { forFile: true });
}
