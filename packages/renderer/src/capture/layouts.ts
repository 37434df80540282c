import { type Box, type ElementLayout, type Font, NodeType } from "@tagmill/tree";
import type { PageInfo } from "../snapshot/snapshot.js";
import { CANVAS, paintOver, TRANSPARENT } from "./colors.js";
import type { CapturedFrame } from "./frames.js";
import { mapBounds } from "./geometry.js";
import { Style } from "./protocol.js";

/** What an element hands down to everything inside it. */
const enum Passed {
  Transparent = 1,
  /** An ancestor has no room and cuts off what overflows. */
  Collapsed = 2,
  /** That ancestor also contains absolutely positioned boxes. */
  CollapsedForAbsolute = 4,
  /** An ancestor scrolls, so that lying beyond the page's edge hides nothing for good. */
  Scrollable = 8,
  /** `visibility`, which a descendant may undo. */
  Hidden = 16,
  /** It stays in the window, so what lies to the window's right, such as a closed drawer, cannot be scrolled to. */
  Fixed = 32,
}

const TOP: ElementLayout = {
  box: null,
  visible: true,
  display: "block",
  color: "rgb(0, 0, 0)",
  background: CANVAS,
  font: { family: "serif", size: 16, weight: 400, style: "normal" },
};
const PAGE_ROOT = /^(?:html|body)$/i;

/** The layout of each element of one document, and of its text that is drawn, by place in the snapshot. */
export class LayoutReader {
  private readonly layouts: (ElementLayout | undefined)[];
  private readonly passed: Uint8Array;
  /** A node's first entry in the snapshot's layout table, or -1. */
  private readonly entries: Int32Array;
  private readonly fonts = new Map<string, Font>();
  private readonly borders = new Map<string, number[]>();

  /** `owner` is the layout of the frame's element. */
  constructor(
    private readonly frame: CapturedFrame,
    private readonly page: PageInfo,
    private readonly owner: ElementLayout = TOP,
  ) {
    const { nodes, layout } = frame.document;
    const count = nodes.nodeType.length;
    this.layouts = new Array(count).fill(undefined);
    this.passed = new Uint8Array(count);
    this.entries = new Int32Array(count).fill(-1);
    for (let entry = layout.nodeIndex.length - 1; entry >= 0; entry--) this.entries[layout.nodeIndex[entry]] = entry;
  }

  read(): (ElementLayout | undefined)[] {
    const { layouts, owner, frame } = this;
    const { nodeType, nodeValue, parentIndex } = frame.document.nodes;
    layouts[0] = { ...owner, background: paintOver(this.canvasColor(), owner.background) };
    this.passed[0] = (owner.visible ? 0 : Passed.Transparent) | (owner === TOP ? 0 : Passed.Scrollable);
    for (let node = 1; node < nodeType.length; node++) {
      if (nodeType[node] === NodeType.Element) layouts[node] = this.readElement(node, parentIndex[node]);
      else if (
        nodeType[node] === NodeType.Text &&
        this.entries[node] >= 0 &&
        /\S/.test(frame.strings[nodeValue[node]] ?? "")
      )
        layouts[node] = this.readText(node, parentIndex[node]);
    }
    for (let node = nodeType.length - 1; node > 0; node--) this.informParent(node, parentIndex[node]);
    return layouts;
  }

  /** The background of `html`, or else of `body`, covers the whole window. */
  private canvasColor(): string {
    const { document, strings } = this.frame;
    const { nodeName, parentIndex } = document.nodes;
    for (let node = 1; node < nodeName.length; node++) {
      if (this.entries[node] < 0 || (parentIndex[node] !== 0 && parentIndex[parentIndex[node]] !== 0)) continue;
      const color = strings[document.layout.styles[this.entries[node]][Style.Background]];
      if (color !== TRANSPARENT && this.isPageRoot(node)) return color;
    }
    return TRANSPARENT;
  }

  private isPageRoot(node: number): boolean {
    return PAGE_ROOT.test(this.frame.strings[this.frame.document.nodes.nodeName[node]]);
  }

  private readElement(node: number, parent: number): ElementLayout {
    const outer = this.layouts[parent] ?? TOP;
    const entry = this.entries[node];
    const { strings, document, matrix } = this.frame;
    const styles = entry < 0 ? undefined : document.layout.styles[entry];
    let passed = this.passed[parent];
    this.passed[node] = passed;
    if (!styles?.length) {
      // Chromium gives no styles for it. It turns out to be `display: contents` if something inside has a box.
      const { color, background, font } = outer;
      return { box: null, visible: false, display: "none", color, background, font };
    }

    const position = strings[styles[Style.Position]];
    if (position === "fixed") passed = (passed & ~(Passed.Collapsed | Passed.CollapsedForAbsolute)) | Passed.Fixed;
    if (position === "absolute" && !(passed & Passed.CollapsedForAbsolute)) passed &= ~Passed.Collapsed;
    if (position !== "static" && passed & Passed.Collapsed) passed |= Passed.CollapsedForAbsolute;
    if (strings[styles[Style.Opacity]] === "0") passed |= Passed.Transparent;
    passed = strings[styles[Style.Visibility]] === "visible" ? passed & ~Passed.Hidden : passed | Passed.Hidden;

    const box = mapBounds(matrix, document.layout.bounds[entry]);
    const color = strings[styles[Style.Background]];
    const overflow = strings[styles[Style.Overflow]];
    const clips = overflow !== "visible" && !this.isPageRoot(node);
    // Only a box without room hides its content: what is cut off at "read more", or in a carousel, is there to be read.
    if (clips && hasNoRoom(box, overflow))
      passed |= Passed.Collapsed | (position === "static" ? 0 : Passed.CollapsedForAbsolute);
    const visible = this.isSeen(box, passed);
    this.passed[node] = clips && visible && overflow !== "hidden" ? passed | Passed.Scrollable : passed;

    const isPainted = color !== TRANSPARENT && !(color.startsWith("rgba") && this.isPageRoot(node));
    const layout: ElementLayout = {
      box,
      visible,
      display: strings[styles[Style.Display]],
      color: strings[styles[Style.Color]],
      background: isPainted ? paintOver(color, outer.background) : outer.background,
      font: this.fontOf(styles, outer.font),
    };
    const borders = strings[styles[Style.BorderWidth]];
    if (borders !== "0px") layout.borders = this.bordersOf(borders);
    if (position !== "static") layout.position = position;
    if (clips) layout.clips = true;
    if (strings[styles[Style.WhiteSpace]] !== "collapse") layout.keepsLines = true;
    return layout;
  }

  private readText(node: number, parent: number): ElementLayout {
    const { strings, document, matrix } = this.frame;
    const outer = this.layouts[parent] ?? TOP;
    const styles = document.layout.styles[this.entries[node]];
    if (outer.box === null && styles.length > 0) {
      // Text has its parent's styles, which tells those of a parent without a box.
      outer.color = strings[styles[Style.Color]];
      outer.font = this.fontOf(styles, outer.font);
      if (strings[styles[Style.WhiteSpace]] !== "collapse") outer.keepsLines = true;
    }
    const box = mapBounds(matrix, document.layout.bounds[this.entries[node]]);
    const { color, background, font } = outer;
    return { box, visible: this.isSeen(box, this.passed[parent]), display: "inline", color, background, font };
  }

  private isSeen({ x, y, width, height }: Box, passed: number): boolean {
    if (passed & (Passed.Transparent | Passed.Collapsed | Passed.Hidden) || (width === 0 && height === 0)) return false;
    if (passed & Passed.Scrollable) return true;
    if (passed & Passed.Fixed && x >= this.page.viewport.width) return false;
    const leftEdge = this.page.box.x;
    return !((x < leftEdge && x + width <= leftEdge) || (y < 0 && y + height <= 0));
  }

  /** An element with no box of its own, or an empty one, is seen through what it holds. */
  private informParent(node: number, parent: number): void {
    const [inner, outer] = [this.layouts[node], this.layouts[parent]];
    if (!inner || !outer || inner.display === "none") return;
    if (outer.display === "none") outer.display = "contents";
    if (inner.visible && !(this.passed[parent] & Passed.Hidden)) outer.visible = true;
  }

  private fontOf(styles: number[], inherited: Font): Font {
    const { strings } = this.frame;
    const family = strings[styles[Style.FontFamily]] ?? "";
    const size = Number.parseFloat(strings[styles[Style.FontSize]]);
    const weight = Number(strings[styles[Style.FontWeight]]);
    const style = strings[styles[Style.FontStyle]];
    if (
      family === inherited.family &&
      size === inherited.size &&
      weight === inherited.weight &&
      style === inherited.style
    )
      return inherited;
    const key = `${styles[Style.FontFamily]} ${size} ${weight} ${style}`;
    const font = this.fonts.get(key) ?? { family, size, weight, style };
    this.fonts.set(key, font);
    return font;
  }

  private bordersOf(shorthand: string): number[] {
    let widths = this.borders.get(shorthand);
    if (!widths) {
      const [top, right = top, bottom = top, left = right] = shorthand.split(" ").map(Number.parseFloat);
      widths = [top, right, bottom, left];
      this.borders.set(shorthand, widths);
    }
    return widths;
  }
}

function hasNoRoom({ width, height }: Box, overflow: string): boolean {
  const [across, down = across] = overflow.split(" ");
  return (width <= 1 && across !== "visible") || (height <= 1 && down !== "visible");
}
