import { type DoctypeParts, NodeType } from "../store/node-store.js";
import { reclaim } from "../store/reclaim.js";
import type { Document } from "./document.js";
import { Node } from "./node.js";

export abstract class CharacterData extends Node {
  get data(): string {
    return this.store.data(this.nodeId);
  }

  set data(data: string) {
    this.store.setData(this.nodeId, String(data ?? ""));
    reclaim(this.store);
  }

  override get nodeValue(): string {
    return this.data;
  }

  override set nodeValue(data: string) {
    this.data = data;
  }

  get textContent(): string {
    return this.data;
  }

  set textContent(data: string) {
    this.data = data;
  }

  get length(): number {
    return this.data.length;
  }

  substringData(offset: number, count: number): string {
    if (offset < 0 || offset > this.length) throw new DOMException(`${offset} is outside the text`, "IndexSizeError");
    return this.data.slice(offset, offset + (count >>> 0));
  }

  replaceData(offset: number, count: number, text: string): void {
    const { data } = this;
    this.data = data.slice(0, offset) + text + data.slice(offset + this.substringData(offset, count).length);
  }

  appendData(text: string): void {
    this.data += text;
  }

  insertData(offset: number, text: string): void {
    this.replaceData(offset, 0, text);
  }

  deleteData(offset: number, count: number): void {
    this.replaceData(offset, count, "");
  }
}

export class Text extends CharacterData {
  get nodeType(): NodeType.Text {
    return NodeType.Text;
  }

  get nodeName(): string {
    return "#text";
  }

  /** This text with those that stand beside it. */
  get wholeText(): string {
    const { store } = this;
    let at = this.nodeId;
    while (store.isText(store.previousSibling(at))) at = store.previousSibling(at);
    let text = "";
    for (; store.isText(at); at = store.nextSibling(at)) text += store.data(at);
    return text;
  }

  /** Moves all from `offset` on into a new text after this one, and returns that. */
  splitText(offset: number): Text {
    const rest = (this.ownerDocument as Document).createTextNode(this.substringData(offset, this.length));
    this.after(rest);
    this.data = this.data.slice(0, offset);
    return rest;
  }
}

export class Comment extends CharacterData {
  get nodeType(): NodeType.Comment {
    return NodeType.Comment;
  }

  get nodeName(): string {
    return "#comment";
  }
}

export class ProcessingInstruction extends CharacterData {
  get nodeType(): NodeType.ProcessingInstruction {
    return NodeType.ProcessingInstruction;
  }

  get nodeName(): string {
    return this.target;
  }

  get target(): string {
    return this.store.localName(this.nodeId);
  }
}

export class DocumentType extends Node {
  get nodeType(): NodeType.DocumentType {
    return NodeType.DocumentType;
  }

  get nodeName(): string {
    return this.name;
  }

  get textContent(): null {
    return null;
  }

  get name(): string {
    return this.parts().name;
  }

  get publicId(): string {
    return this.parts().publicId;
  }

  get systemId(): string {
    return this.parts().systemId;
  }

  private parts(): DoctypeParts {
    return this.store.doctypes.get(this.nodeId) as DoctypeParts;
  }
}
