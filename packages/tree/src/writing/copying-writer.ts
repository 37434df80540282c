import { Decoding, decodeSpan, isVoid, KNOWN_NAMES } from "@tagmill/tokenizer/internal";
import type { NodeId } from "../store/node-store.js";
import { escapeText } from "./escape.js";
import { HtmlWriter } from "./html-writer.js";

/** Each repeat is bounded, because every turn of a group takes room on the engine's stack. */
const STANDARD_START_TAG =
  /<[a-z\d-]+(?: [a-z\d:_-]+="[^"&<>\0\r\xa0]*(?:&amp;[^"&<>\0\r\xa0]*){0,32}"){0,32}(?= *\/?>)/y;
const STANDARD_TEXT = /[^&<>\0\r\xa0]*(?:&(?:amp|lt|gt|nbsp);[^&<>\0\r\xa0]*){0,32}/y;
const END_TAGS = KNOWN_NAMES.map((name) => `</${name}>`);
const CARRIAGE_RETURN = 0x0d;
const GREATER_THAN = 0x3e;
const LINE_FEED = 0x0a;

/**
 * Most of a page is already written as the standard would write it. For a tree that has not been edited, this copies
 * such stretches of the source whole, and leaves only the rest to be put together node by node.
 */
export class CopyingWriter extends HtmlWriter {
  private runStart = 0;
  private runEnd = 0;

  override enter(node: NodeId): boolean {
    const { store } = this;
    const tag = store.tag(node);
    if (tag !== 0) {
      if (this.copyStartTag(node)) return !isVoid(tag);
    } else if (store.isText(node) && this.copyText(node)) return false;
    this.flush();
    const hasChildren = super.enter(node);
    if (!hasChildren) this.runStart = this.runEnd = Math.max(0, store.end(node));
    return hasChildren;
  }

  override leave(node: NodeId): void {
    const { store } = this;
    const tag = store.tag(node);
    if (tag !== 0 && tag < END_TAGS.length && store.source.startsWith(END_TAGS[tag], this.runEnd)) {
      this.runEnd += END_TAGS[tag].length;
      return;
    }
    this.flush();
    super.leave(node);
  }

  override result(): string {
    this.flush();
    return super.result();
  }

  protected copyStartTag(element: NodeId): boolean {
    const { store } = this;
    if (!store.hasOwnTag(element)) return false;
    const start = store.start(element);
    STANDARD_START_TAG.lastIndex = start;
    if (!STANDARD_START_TAG.test(store.source)) return false;
    // The lengths differ if the tag repeats an attribute, or the element was renamed or given more attributes.
    let end = start + store.localName(element).length + "<".length;
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      const valueStart = store.attributeStart(element, index);
      if (valueStart > STANDARD_START_TAG.lastIndex) return false;
      const name = store.names.text(store.attributeName(element, index));
      end += name.length + ' =""'.length + store.attributeEnd(element, index) - valueStart;
    }
    if (end !== STANDARD_START_TAG.lastIndex) return false;
    const closer = store.source.charCodeAt(end) === GREATER_THAN ? end : store.source.indexOf(">", end);
    this.copy(start, end);
    this.copy(closer, closer + 1);
    return true;
  }

  private copyText(text: NodeId): boolean {
    const { store } = this;
    if (!store.isSpan(text) || store.decoding(text) !== Decoding.Body || this.rawTextMode(store.parent(text)))
      return false;
    const { source } = store;
    const end = store.end(text);
    for (let at = store.start(text); at < end; ) {
      STANDARD_TEXT.lastIndex = at;
      STANDARD_TEXT.test(source);
      const stop = Math.min(STANDARD_TEXT.lastIndex, end);
      if (stop > at) this.copy(at, stop);
      if (stop === end) break;
      at = stop + 1;
      if (source.charCodeAt(stop) === CARRIAGE_RETURN && at < end && source.charCodeAt(at) === LINE_FEED) continue;
      this.flush();
      this.html += escapeText(decodeSpan(source, stop, end, Decoding.Body));
      this.runStart = this.runEnd = at = end;
    }
    return true;
  }

  private copy(start: number, end: number): void {
    if (start !== this.runEnd) {
      this.flush();
      this.runStart = start;
    }
    this.runEnd = end;
  }

  private flush(): void {
    if (this.runEnd > this.runStart) this.html += this.store.source.slice(this.runStart, this.runEnd);
    this.runStart = this.runEnd;
  }
}
