import {
  Decoding,
  IntegrationPoint,
  integrationPointOf,
  knownName,
  leavesForeignContent,
  Namespace,
  type Scanner,
} from "@tagmill/tokenizer/internal";
import { Category } from "../categories.js";
import type { SinkNode, TreeSink } from "../sink.js";
import * as Tag from "../tags.js";
import { foreignAttributeSpelling, foreignElementSpelling } from "./foreign-names.js";
import type { TreeBuilder } from "./tree-builder.js";

const ANNOTATION_XML = knownName("annotation-xml");

/** Creates the element of the current start tag, with names as SVG and MathML spell them. */
export function createForeignElement(sink: TreeSink, tag: Scanner, namespace: Namespace): SinkNode {
  const { names, attributes } = tag;
  for (let index = 0; index < attributes.count; index++) {
    const spelling = foreignAttributeSpelling(names.text(attributes.name(index)), namespace);
    if (spelling !== undefined) attributes.rename(index, names.intern(spelling));
  }
  const spelling = foreignElementSpelling(names.text(tag.name), namespace);
  return sink.createElement(spelling === undefined ? tag.name : names.intern(spelling), namespace, tag);
}

export function openForeign(builder: TreeBuilder, name: number, namespace: Namespace): void {
  const { scanner } = builder;
  const node = createForeignElement(builder.sink, scanner, namespace);
  if (scanner.selfClosing) {
    builder.insertNode(node, builder.stack.current);
    return;
  }
  const point = integrationPointOf(name, namespace, scanner);
  const isSpecial = point !== IntegrationPoint.None || (name === ANNOTATION_XML && namespace === Namespace.MathMl);
  const categories = isSpecial ? Category.Special | Category.Scope | Category.ItemScope : 0;
  builder.openNode(node, name, namespace, categories, builder.tokenStart).integrationPoint = point;
}

function leaveForeignContent(builder: TreeBuilder): void {
  const { stack } = builder;
  while (stack.current.tag === 0 && stack.current.integrationPoint === IntegrationPoint.None) builder.pop();
}

export function startTagInForeignContent(builder: TreeBuilder, name: number): void {
  if (leavesForeignContent(builder.scanner)) {
    leaveForeignContent(builder);
    builder.mode.startTag(builder, name);
  } else {
    openForeign(builder, name, builder.adjustedCurrent().namespace);
  }
}

export function endTagInForeignContent(builder: TreeBuilder, name: number): void {
  if (name === Tag.BR || name === Tag.P) {
    leaveForeignContent(builder);
    builder.mode.endTag(builder, name);
    return;
  }
  const element = builder.stack.findForeign(name);
  if (element !== null) builder.popThrough(element);
  else if (builder.stack.depth === 1) builder.ignore();
  else builder.mode.endTag(builder, name);
}

/** Inserts a CDATA section, in which `&` is an ordinary character. */
export function insertCdata(builder: TreeBuilder): void {
  const { source, dataStart, dataEnd } = builder.scanner;
  const data = source.slice(dataStart, dataEnd);
  if (/[^\t\n\f\r \0]/.test(data)) builder.framesetOk = false;
  if (builder.isInForeignText()) {
    if (data !== "") builder.insertText(dataStart, dataEnd, Decoding.Raw);
    return;
  }
  // An integration point follows the body's rules, which drop NUL.
  for (const { 0: run, index } of data.matchAll(/[^\0]+/g)) {
    builder.reopenFormatting();
    builder.insertText(dataStart + index, dataStart + index + run.length, Decoding.Raw);
  }
}
