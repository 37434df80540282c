export const CANVAS = "rgb(255, 255, 255)";
export const TRANSPARENT = "rgba(0, 0, 0, 0)";

const SRGB = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.e-]+))?\)$/;
const ALPHA = /\/ ([\d.e-]+)\)$/;

/** What a computed colour looks like on top of an opaque one. Only sRGB is blended; otherwise the stronger wins. */
export function paintOver(color: string, behind: string): string {
  if (color === TRANSPARENT) return behind;
  const top = SRGB.exec(color);
  const alpha = Number((top ? top[4] : ALPHA.exec(color)?.[1]) ?? 1);
  if (alpha === 1) return color;
  const bottom = SRGB.exec(behind);
  if (!top || !bottom) return alpha < 0.5 ? behind : color;
  const channels = [1, 2, 3].map((at) => Math.round(Number(top[at]) * alpha + Number(bottom[at]) * (1 - alpha)));
  return `rgb(${channels.join(", ")})`;
}
