import { IntegrationPoint, KNOWN_NAMES, Namespace } from "@tagmill/tokenizer/internal";
import { Category } from "../categories.js";
import type { SinkNode } from "../sink.js";
import * as Tag from "../tags.js";
import type { FormattingEntry } from "./formatting-elements.js";

/** An entry of the stack of open elements. */
export class OpenElement {
  /** The name if this is an HTML element, else 0, so that one comparison tests both. */
  readonly tag: number;
  integrationPoint: IntegrationPoint = IntegrationPoint.None;
  formatting: FormattingEntry | null = null;
  isOpen = true;
  below: OpenElement | null = null;
  above: OpenElement | null = null;
  sameNameBelow: OpenElement | null = null;
  /** Grows toward the top of the stack. It leaves gaps, into which the adoption agency moves elements. */
  height = 0;
  /** The heights of the nearest elements at or below this one that end each kind of search. */
  scopeFloor = 0;
  specialFloor = 0;
  itemFloor = 0;
  htmlFloor = 0;

  constructor(
    public node: SinkNode,
    /** In lower case, as end tags give it. */
    readonly name: number,
    readonly namespace: Namespace,
    readonly categories: number,
    /** Where its start tag stands, for the repair log. */
    readonly offset: number,
  ) {
    this.tag = namespace === Namespace.Html ? name : 0;
  }

  is(category: Category): boolean {
    return (this.categories & category) !== 0;
  }

  /** Takes its floors from the element below. */
  standOn(below: OpenElement): void {
    const { height, categories } = this;
    this.scopeFloor = categories & Category.Scope ? height : below.scopeFloor;
    this.specialFloor = categories & Category.Special ? height : below.specialFloor;
    this.itemFloor = categories & Category.ItemScope ? height : below.itemFloor;
    this.htmlFloor = this.tag !== 0 ? height : below.htmlFloor;
  }

  /** As `standOn`, after the stack has changed beneath it. Returns whether any floor moved. */
  settle(): boolean {
    const { scopeFloor, specialFloor, itemFloor, htmlFloor } = this;
    this.standOn(this.below as OpenElement);
    return (
      scopeFloor !== this.scopeFloor ||
      specialFloor !== this.specialFloor ||
      itemFloor !== this.itemFloor ||
      htmlFloor !== this.htmlFloor
    );
  }
}

/**
 * The stack of open elements. Where the standard walks down the stack, this compares two heights: that of the topmost
 * element of a name, and that of the nearest element that would end the walk. No question costs more on a deep page.
 */
export class OpenElements {
  /** The current node. Before `html` opens, it stands for the document. */
  current: OpenElement;
  depth = 0;
  private readonly topmostHtml: (OpenElement | null)[] = new Array(KNOWN_NAMES.length).fill(null);
  private readonly topmostForeign = new Map<number, OpenElement | null>();

  constructor(root: SinkNode) {
    this.current = new OpenElement(root, 0, Namespace.Html, 0, 0);
  }

  push(element: OpenElement): void {
    const below = this.current;
    element.below = below;
    element.height = below.height + 2;
    element.standOn(below);
    below.above = element;
    this.current = element;
    this.depth++;
    const { tag } = element;
    if (tag === 0) {
      element.sameNameBelow = this.topmostForeign.get(element.name) ?? null;
      this.topmostForeign.set(element.name, element);
      return;
    }
    const { topmostHtml } = this;
    while (topmostHtml.length <= tag) topmostHtml.push(null);
    element.sameNameBelow = topmostHtml[tag];
    topmostHtml[tag] = element;
  }

  pop(): void {
    const element = this.current;
    const below = element.below as OpenElement;
    element.isOpen = false;
    below.above = null;
    this.current = below;
    this.depth--;
    if (element.tag === 0) this.topmostForeign.set(element.name, element.sameNameBelow);
    else this.topmostHtml[element.tag] = element.sameNameBelow;
  }

  /** Takes an element out from anywhere. Its name's chain drops it when next read. */
  remove(element: OpenElement): void {
    if (element === this.current) {
      this.pop();
      return;
    }
    element.isOpen = false;
    this.depth--;
    this.unlink(element);
    for (let at = element.above; at?.settle(); at = at.above);
  }

  /** Moves a formatting element up, to just above `block`. */
  moveAbove(element: OpenElement, block: OpenElement): void {
    this.unlink(element);
    element.below = block;
    element.above = block.above;
    if (block.above) block.above.below = element;
    else this.current = element;
    block.above = element;
    element.height = block.height + 1;
    element.standOn(block);
  }

  /** The topmost HTML element of this name. */
  find(tag: number): OpenElement | null {
    const { topmostHtml } = this;
    if (tag >= topmostHtml.length) return null;
    let element = topmostHtml[tag];
    while (element !== null && !element.isOpen) element = topmostHtml[tag] = element.sameNameBelow;
    return element;
  }

  /** The topmost SVG or MathML element of this name, if no HTML element is above it. */
  findForeign(name: number): OpenElement | null {
    let element = this.topmostForeign.get(name) ?? null;
    while (element !== null && !element.isOpen) element = element.sameNameBelow;
    this.topmostForeign.set(name, element);
    return element !== null && element.height > this.current.htmlFloor ? element : null;
  }

  /** The topmost HTML element that has any of these names. */
  findAny(tags: readonly number[]): OpenElement | null {
    let topmost: OpenElement | null = null;
    for (const tag of tags) {
      const element = this.find(tag);
      if (element !== null && (topmost === null || element.height > topmost.height)) topmost = element;
    }
    return topmost;
  }

  /** The topmost HTML element of this name, if it is at `floor` or above. */
  findFrom(floor: number, tag: number): OpenElement | null {
    const element = this.find(tag);
    return element !== null && element.height >= floor ? element : null;
  }

  inScope(tag: number): OpenElement | null {
    return this.findFrom(this.current.scopeFloor, tag);
  }

  inButtonScope(tag: number): OpenElement | null {
    const element = this.inScope(tag);
    return element !== null && element.height >= this.heightOf(Tag.BUTTON) ? element : null;
  }

  inListItemScope(tag: number): OpenElement | null {
    return this.findFrom(Math.max(this.current.scopeFloor, this.heightOf(Tag.OL), this.heightOf(Tag.UL)), tag);
  }

  inTableScope(tag: number): OpenElement | null {
    return this.findFrom(Math.max(this.heightOf(Tag.TABLE), this.heightOf(Tag.TEMPLATE)), tag);
  }

  private heightOf(tag: number): number {
    const element = this.find(tag);
    return element === null ? 0 : element.height;
  }

  private unlink({ below, above }: OpenElement): void {
    (below as OpenElement).above = above;
    (above as OpenElement).below = below;
  }
}
