// The parts of the DevTools protocol's DOMSnapshot that are read here. Numbers for text are places in `strings`.

export interface DocumentSnapshot {
  documentURL: number;
  baseURL: number;
  encodingName: number;
  publicId: number;
  systemId: number;
  frameId: number;
  scrollOffsetX: number;
  scrollOffsetY: number;
  contentWidth: number;
  contentHeight: number;
  /** In document order, with shadow trees in place of their hosts' children. */
  nodes: {
    parentIndex: number[];
    nodeType: number[];
    nodeName: number[];
    nodeValue: number[];
    backendNodeId: number[];
    /** Names and values in turn. */
    attributes: number[][];
    pseudoType?: { index: number[] };
    contentDocumentIndex?: { index: number[]; value: number[] };
  };
  layout: { nodeIndex: number[]; styles: number[][]; bounds: number[][] };
}

export interface ProcessSnapshot {
  documents: DocumentSnapshot[];
  strings: string[];
}

/** The computed styles that a capture asks Chromium for, in the order of `Style`. */
export const SNAPSHOT_STYLES: readonly string[] = [
  "display",
  "visibility",
  "opacity",
  "position",
  "overflow",
  "color",
  "background-color",
  "border-width",
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "white-space-collapse",
];

export const enum Style {
  Display,
  Visibility,
  Opacity,
  Position,
  Overflow,
  Color,
  Background,
  BorderWidth,
  FontFamily,
  FontSize,
  FontWeight,
  FontStyle,
  WhiteSpace,
}
