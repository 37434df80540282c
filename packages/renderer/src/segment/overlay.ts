import type { Box } from "@tagmill/tree";
import { DOCUMENT, escapeAttribute, escapeText, NONE, storeOf } from "@tagmill/tree/internal";
import type { Snapshot } from "../snapshot/snapshot.js";
import { hasArea } from "./boxes.js";
import type { Block } from "./segment.js";

const COLORS = ["#d6204b", "#1769e0", "#0a8a4a", "#b85c00", "#8a2fd0", "#00808c"];
const LABEL = { height: 14, characterWidth: 6.2 };
/** Anything else in a saved file, such as `url(…)`, could make the picture fetch something. */
const PLAIN_COLOR = /^(?:rgba?|color|(?:ok)?l(?:ab|ch))\([\w ,./%-]*\)$/;

/** An SVG picture of the blocks, on the snapshot's screenshot or, if it has none, on a sketch of the page. */
export function overlaySvg(snapshot: Snapshot, root: Block): string {
  const { box } = snapshot.page;
  const backdrop = snapshot.screenshot
    ? `<image ${place(box)} preserveAspectRatio="xMinYMin" href="data:image/png;base64,${toBase64(snapshot.screenshot)}"/>`
    : sketch(snapshot);
  let outlines = "";
  let labels = "";
  let count = 0;
  const draw = (block: Block): void => {
    for (const child of block.children) draw(child);
    if (block.children.length > 0) {
      outlines += `<rect ${place(block.box)} fill="none" stroke="#333" stroke-opacity=".6" stroke-dasharray="5 4"/>`;
      return;
    }
    const color = COLORS[count++ % COLORS.length];
    const { x, y, width, height } = block.box;
    const inner = { x: x + 1, y: y + 1, width: Math.max(1, width - 2), height: Math.max(1, height - 2) };
    outlines += `<rect ${place(inner)} fill="${color}" fill-opacity=".08" stroke="${color}" stroke-width="2"/>`;
    // At the right, where a line of text has usually ended.
    const tagWidth = block.id.length * LABEL.characterWidth + 6;
    const tag = { x: Math.max(x, x + width - tagWidth), y, width: tagWidth, height: LABEL.height };
    labels += `<rect ${place(tag)} fill="${color}"/><text x="${tag.x + 3}" y="${y + 11}">${escapeText(block.id)}</text>`;
  };
  draw(root);
  const { x, y, width, height } = box;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">` +
    `${backdrop}${outlines}<g font-family="monospace" font-size="10" fill="#fff">${labels}</g></svg>`
  );
}

function place({ x, y, width, height }: Box): string {
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}

/** Backgrounds as they were, and a tint wherever there was text or a picture. */
function sketch(snapshot: Snapshot): string {
  const { page, documentElement } = snapshot;
  const store = storeOf(snapshot);
  const fill = (box: Box, color: string, opacity: number): string =>
    `<rect ${place(box)} fill="${escapeAttribute(PLAIN_COLOR.test(color) ? color : "gray")}" opacity="${opacity}"/>`;
  let shapes = fill(page.box, documentElement?.layout?.background ?? "rgb(255, 255, 255)", 1);
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    const layout = store.layouts?.[at];
    if (!layout?.visible || !hasArea(layout.box)) continue;
    if (store.isText(at) || store.localName(at) === "img") shapes += fill(layout.box, layout.color, 0.25);
    else if (layout.background !== store.layouts?.[store.parent(at)]?.background) {
      shapes += fill(layout.box, layout.background, 1);
    }
  }
  return shapes;
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}
