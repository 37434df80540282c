import type { Box } from "@tagmill/tree";

/** Takes a point to (a·x + c·y + e, b·x + d·y + f), as in CSS. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** First `inner`, then `outer`. */
export function compose([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

/** The smallest box that holds a rectangle once it is transformed. */
export function mapBounds(matrix: Matrix, [x, y, width, height]: number[]): Box {
  const [a, b, c, d, e, f] = matrix;
  return {
    x: a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

/** Quads are four corners, clockwise; the size is the border box's before any transform, in whole pixels. */
export interface BoxModel {
  content: number[];
  border: number[];
  width: number;
  height: number;
}

/** From a frame's window to the window in which its element was measured. */
export function frameMatrix({ content, border, width, height }: BoxModel): Matrix {
  const axis = (corner: number, size: number): [number, number] => {
    const [x, y] = [border[corner] - border[0], border[corner + 1] - border[1]];
    const length = Math.hypot(x, y);
    // The size is rounded, which must not pass for a scale.
    const unit = (Math.abs(length - size) < 1 ? length : size) || 1;
    return [x / unit, y / unit];
  };
  return [...axis(2, width), ...axis(6, height), content[0], content[1]];
}
