/** In CSS pixels, from the top left corner of the page. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Font {
  family: string;
  /** In CSS pixels. */
  size: number;
  weight: number;
  style: string;
}

/** Where and how a browser drew an element. Only a rendered page has it. */
export interface ElementLayout {
  /** Null for an element that has no box of its own. */
  box: Box | null;
  visible: boolean;
  /** The computed `display`. */
  display: string;
  color: string;
  /** The colour behind the element, its own or an ancestor's. */
  background: string;
  font: Font;
}
