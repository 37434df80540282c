// These have the shape of domhandler's classes, so a program that imports its types from there still compiles.

export enum ElementType {
  Root = "root",
  Text = "text",
  Directive = "directive",
  Comment = "comment",
  Script = "script",
  Style = "style",
  Tag = "tag",
  CDATA = "cdata",
  Doctype = "doctype",
}

/** Lines and columns count from 1, offsets from 0, and the end is just past the node. */
export interface SourceLocation {
  startLine: number;
  startCol: number;
  startOffset: number;
  endLine: number;
  endCol: number;
  endOffset: number;
}

export interface TagLocation extends SourceLocation {
  attrs?: Record<string, SourceLocation>;
  startTag?: SourceLocation;
  endTag?: SourceLocation;
}

export interface Node {
  readonly type: ElementType;
  readonly nodeType: number;
  parent: ParentNode | null;
  parentNode: ParentNode | null;
  prev: ChildNode | null;
  previousSibling: ChildNode | null;
  next: ChildNode | null;
  nextSibling: ChildNode | null;
  startIndex: number | null;
  endIndex: number | null;
  sourceCodeLocation?: SourceLocation | null;
  cloneNode<Kind extends Node>(this: Kind, recursive?: boolean): Kind;
}

export interface DataNode extends Node {
  data: string;
  nodeValue: string;
}

export interface Text extends DataNode {
  type: ElementType.Text;
  readonly nodeType: 3;
}

export interface Comment extends DataNode {
  type: ElementType.Comment;
  readonly nodeType: 8;
}

/** A doctype or an instruction. Its `data` is all that stands between `<` and `>`. */
export interface ProcessingInstruction extends DataNode {
  type: ElementType.Directive;
  readonly nodeType: 1;
  name: string;
  "x-name"?: string;
  "x-publicId"?: string;
  "x-systemId"?: string;
}

export interface NodeWithChildren extends Node {
  children: ChildNode[];
  childNodes: ChildNode[];
  readonly firstChild: ChildNode | null;
  readonly lastChild: ChildNode | null;
}

export interface CDATA extends NodeWithChildren {
  type: ElementType.CDATA;
  readonly nodeType: 4;
}

/** A document, a fragment, or a template's content. */
export interface Document extends NodeWithChildren {
  type: ElementType.Root;
  readonly nodeType: 9;
  "x-mode"?: "no-quirks" | "quirks" | "limited-quirks";
}

export interface Element extends NodeWithChildren {
  type: ElementType.Tag | ElementType.Script | ElementType.Style;
  readonly nodeType: 1;
  name: string;
  tagName: string;
  attribs: Record<string, string>;
  readonly attributes: { name: string; value: string; namespace?: string; prefix?: string }[];
  namespace?: string;
  sourceCodeLocation?: TagLocation | null;
  "x-attribsNamespace"?: Record<string, string>;
  "x-attribsPrefix"?: Record<string, string>;
}

export type ParentNode = Document | Element | CDATA;
export type ChildNode = Text | Comment | ProcessingInstruction | Element | CDATA | Document;
export type AnyNode = ParentNode | ChildNode;
