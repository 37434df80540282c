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

/** Where and how a browser drew an element, or a text node that is not blank. Only a rendered page has it. */
export interface ElementLayout {
  /** Null for an element that has no box of its own. */
  box: Box | null;
  /** Whether a reader can see it, after scrolling if need be. Under `visibility: hidden`, a child may still be visible. */
  visible: boolean;
  /** The computed `display`. */
  display: string;
  color: string;
  /** The colour behind the element, its own or an ancestor's. */
  background: string;
  font: Font;
  /** The widths of the top, right, bottom and left borders, if there are any. */
  borders?: readonly number[];
  /** The computed `position`, unless it is `static`. */
  position?: string;
  /** Whether content that overflows the box is cut off or scrolls. */
  clips?: boolean;
  /** Whether line breaks in the text are shown. */
  keepsLines?: boolean;
}
