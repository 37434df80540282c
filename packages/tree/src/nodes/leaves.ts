import { type DoctypeParts, NodeType } from "../store/node-store.js";
import { Node } from "./node.js";

export abstract class CharacterData extends Node {
  get data(): string {
    return this.store.data(this.nodeId);
  }

  set data(data: string) {
    this.store.setData(this.nodeId, String(data ?? ""));
    this.store.version++;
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
}

export class Text extends CharacterData {
  get nodeType(): NodeType.Text {
    return NodeType.Text;
  }

  get nodeName(): string {
    return "#text";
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
