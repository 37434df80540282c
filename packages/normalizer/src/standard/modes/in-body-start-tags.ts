import { attributeKeyword, Namespace, NameValues } from "@tagmill/tokenizer/internal";
import { Category } from "../../categories.js";
import * as Tag from "../../tags.js";
import { closeFormattingElement } from "../adoption-agency.js";
import { openForeign } from "../foreign-content.js";
import type { OpenElement } from "../open-elements.js";
import type { TreeBuilder } from "../tree-builder.js";
import { inFrameset } from "./in-frameset.js";
import { insertHeadContent } from "./in-head.js";
import { inTable } from "./in-table.js";

export const enum Rule {
  Ordinary,
  Block,
  Anchor,
  Formatting,
  Item,
  Void,
  Heading,
  HeadContent,
  Input,
  Table,
  Option,
  Form,
  Button,
  Foreign,
  Noscript,
  Break,
  Preformatted,
  Plaintext,
  Nobr,
  Object,
  Parameter,
  Image,
  Textarea,
  Xmp,
  Iframe,
  Noembed,
  Select,
  RubyPart,
  RubyText,
  Html,
  Body,
  Frameset,
  Ignored,
}

export const START_RULES: NameValues = new NameValues(
  [
    Rule.Block,
    `address article aside blockquote center details dialog dir div dl fieldset figcaption figure footer header hgroup
     main menu nav ol p search section summary ul`,
  ],
  [Rule.Anchor, "a"],
  [Rule.Formatting, "b big code em font i s small strike strong tt u"],
  [Rule.Item, "dd dt li"],
  [Rule.Void, "area br embed img keygen wbr"],
  [Rule.Heading, "h1 h2 h3 h4 h5 h6"],
  [Rule.HeadContent, "base basefont bgsound link meta noframes script style template title"],
  [Rule.Input, "input"],
  [Rule.Table, "table"],
  [Rule.Option, "optgroup option"],
  [Rule.Form, "form"],
  [Rule.Button, "button"],
  [Rule.Foreign, "math svg"],
  [Rule.Noscript, "noscript"],
  [Rule.Break, "hr"],
  [Rule.Preformatted, "listing pre"],
  [Rule.Plaintext, "plaintext"],
  [Rule.Nobr, "nobr"],
  [Rule.Object, "applet marquee object"],
  [Rule.Parameter, "param source track"],
  [Rule.Image, "image"],
  [Rule.Textarea, "textarea"],
  [Rule.Xmp, "xmp"],
  [Rule.Iframe, "iframe"],
  [Rule.Noembed, "noembed"],
  [Rule.Select, "select"],
  [Rule.RubyPart, "rb rtc"],
  [Rule.RubyText, "rp rt"],
  [Rule.Html, "html"],
  [Rule.Body, "body"],
  [Rule.Frameset, "frameset"],
  [Rule.Ignored, "caption col colgroup frame head tbody td tfoot th thead tr"],
);

const DEFINITION_ITEMS = [Tag.DD, Tag.DT];

/** The rules for the commonest tags. They stand apart from the rest so that V8 can inline them. */
export function startTagInBody(builder: TreeBuilder, name: number): void {
  const rule: Rule = START_RULES.of(name);
  switch (rule) {
    case Rule.Ordinary:
      builder.reopenFormatting();
      break;
    case Rule.Block:
      builder.closeParagraph();
      break;
    case Rule.Anchor:
      closeOpenAnchor(builder);
      builder.reopenFormatting();
      break;
    case Rule.Formatting:
      builder.reopenFormatting();
      break;
    case Rule.Item:
      closeOpenItem(builder, name);
      break;
    case Rule.Void:
      insertVoid(builder, name);
      return;
    case Rule.Heading:
      builder.closeParagraph();
      if (builder.stack.current.is(Category.Heading)) builder.pop();
      break;
    default:
      otherStartTag(builder, name, rule);
      return;
  }
  const element = builder.open(name);
  if (rule === Rule.Anchor || rule === Rule.Formatting) builder.formatting.push(element, builder.scanner);
}

function otherStartTag(builder: TreeBuilder, name: number, rule: Rule): void {
  const { stack } = builder;
  switch (rule) {
    case Rule.HeadContent:
      insertHeadContent(builder, name);
      break;
    case Rule.Input:
      insertInput(builder);
      break;
    case Rule.Table:
      if (!builder.isQuirks) builder.closeParagraph();
      openContent(builder, name);
      builder.switchTo(inTable);
      break;
    case Rule.Option:
      if (stack.inScope(Tag.SELECT)) builder.popImplied(name === Tag.OPTION ? Tag.OPTGROUP : 0);
      else if (stack.current.tag === Tag.OPTION) builder.pop();
      openInline(builder, name);
      break;
    case Rule.Form:
      openForm(builder);
      break;
    case Rule.Button:
      closeIfInScope(builder, name);
      builder.reopenFormatting();
      openContent(builder, name);
      break;
    case Rule.Foreign:
      builder.reopenFormatting();
      openForeign(builder, name, name === Tag.SVG ? Namespace.Svg : Namespace.MathMl);
      break;
    case Rule.Noscript:
      if (builder.scripting) builder.openText(name);
      else openInline(builder, name);
      break;
    case Rule.Break:
      builder.closeParagraph();
      if (stack.inScope(Tag.SELECT)) builder.popImplied();
      builder.insertEmpty(name);
      builder.framesetOk = false;
      break;
    case Rule.Preformatted:
      builder.closeParagraph();
      openContent(builder, name);
      builder.skipsNewline = true;
      break;
    case Rule.Nobr:
      builder.reopenFormatting();
      if (stack.inScope(name)) closeFormattingElement(builder, name);
      builder.formatting.push(openInline(builder, name), builder.scanner);
      break;
    case Rule.Object:
      builder.reopenFormatting();
      openContent(builder, name);
      builder.formatting.insertMarker();
      break;
    case Rule.Parameter:
      builder.insertEmpty(name);
      break;
    case Rule.Image:
      builder.repairs?.renamedToImg();
      insertVoid(builder, Tag.IMG);
      break;
    case Rule.Plaintext:
    case Rule.Textarea:
    case Rule.Xmp:
    case Rule.Iframe:
    case Rule.Noembed:
      openTextElement(builder, name, rule);
      break;
    case Rule.Select:
      if (builder.context?.tag === Tag.SELECT || closeIfInScope(builder, name)) builder.ignore();
      else {
        builder.reopenFormatting();
        openContent(builder, name);
      }
      break;
    case Rule.RubyPart:
    case Rule.RubyText:
      if (stack.inScope(Tag.RUBY)) builder.popImplied(rule === Rule.RubyText ? Tag.RTC : 0);
      builder.open(name);
      break;
    case Rule.Html:
    case Rule.Body:
      mergeAttributes(builder, name);
      break;
    case Rule.Frameset:
      replaceBodyWithFrameset(builder);
      break;
    default:
      builder.ignore();
  }
}

function openInline(builder: TreeBuilder, name: number): OpenElement {
  builder.reopenFormatting();
  return builder.open(name);
}

/** Opens an element after which the page can no longer become a frameset. */
function openContent(builder: TreeBuilder, name: number): void {
  builder.open(name);
  builder.framesetOk = false;
}

function insertVoid(builder: TreeBuilder, name: number): void {
  builder.reopenFormatting();
  builder.insertEmpty(name);
  builder.framesetOk = false;
}

function closeIfInScope(builder: TreeBuilder, name: number): boolean {
  const element = builder.stack.inScope(name);
  if (element !== null) builder.popThrough(element);
  return element !== null;
}

function closeOpenAnchor(builder: TreeBuilder): void {
  const entry = builder.formatting.find(Tag.A);
  if (entry === null) return;
  const { element } = entry;
  const { node } = element;
  closeFormattingElement(builder, Tag.A);
  // The adoption agency reuses the entry for its copies, which stay.
  if (element.node !== node) return;
  if (entry.isListed) builder.formatting.remove(entry);
  if (element.isOpen) builder.removeFromStack(element);
}

function closeOpenItem(builder: TreeBuilder, name: number): void {
  const { stack } = builder;
  builder.framesetOk = false;
  const item = name === Tag.LI ? stack.find(name) : stack.findAny(DEFINITION_ITEMS);
  if (item !== null && item.height >= stack.current.itemFloor) builder.popThrough(item);
  builder.closeParagraph();
}

export function isHiddenInput(builder: TreeBuilder): boolean {
  return attributeKeyword(builder.scanner, Tag.TYPE) === "hidden";
}

function insertInput(builder: TreeBuilder): void {
  if (builder.context?.tag === Tag.SELECT) {
    builder.ignore();
    return;
  }
  closeIfInScope(builder, Tag.SELECT);
  builder.reopenFormatting();
  builder.insertEmpty(Tag.INPUT);
  if (builder.framesetOk && !isHiddenInput(builder)) builder.framesetOk = false;
}

function openForm(builder: TreeBuilder): void {
  const isInTemplate = builder.isParsingTemplate();
  if (builder.form !== null && !isInTemplate) {
    builder.ignore();
    return;
  }
  builder.closeParagraph();
  const form = builder.open(Tag.FORM);
  if (!isInTemplate) builder.form = form;
}

function openTextElement(builder: TreeBuilder, name: number, rule: Rule): void {
  if (rule === Rule.Plaintext || rule === Rule.Xmp) builder.closeParagraph();
  if (rule === Rule.Xmp) builder.reopenFormatting();
  if (rule !== Rule.Plaintext && rule !== Rule.Noembed) builder.framesetOk = false;
  builder.openText(name);
  builder.skipsNewline = rule === Rule.Textarea;
}

function mergeAttributes(builder: TreeBuilder, name: number): void {
  const element = builder.stack.find(name);
  if (element === null || builder.hasOpenTemplate()) {
    builder.ignore();
    return;
  }
  if (name === Tag.BODY) builder.framesetOk = false;
  builder.repairs?.mergedAttributes();
  builder.sink.mergeAttributes(element.node, builder.scanner);
}

function replaceBodyWithFrameset(builder: TreeBuilder): void {
  const body = builder.stack.find(Tag.BODY);
  if (body === null || !builder.framesetOk) {
    builder.ignore();
    return;
  }
  builder.sink.remove(body.node);
  builder.popThrough(body);
  builder.open(Tag.FRAMESET);
  builder.switchTo(inFrameset);
}
