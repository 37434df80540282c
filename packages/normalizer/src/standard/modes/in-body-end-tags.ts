import { KNOWN_NAMES, NameValues } from "@tagmill/tokenizer/internal";
import { Category, isIn } from "../../categories.js";
import * as Tag from "../../tags.js";
import { closeFormattingElement, closeOrdinaryElement } from "../adoption-agency.js";
import type { TreeBuilder } from "../tree-builder.js";
import { afterBody } from "./after-body.js";
import { closeTemplate } from "./in-template.js";

const enum Rule {
  Ordinary,
  Block,
  Paragraph,
  ListItem,
  Heading,
  Formatting,
  Object,
  Form,
  Template,
  Body,
  LineBreak,
  TablePart,
}

const RULES = new NameValues(
  [
    Rule.Block,
    `address article aside blockquote button center dd details dialog dir div dl dt fieldset figcaption figure footer
     header hgroup listing main menu nav ol pre search section select summary ul`,
  ],
  [Rule.Paragraph, "p"],
  [Rule.ListItem, "li"],
  [Rule.Heading, "h1 h2 h3 h4 h5 h6"],
  [Rule.Formatting, "a b big code em font i nobr s small strike strong tt u"],
  [Rule.Object, "applet marquee object"],
  [Rule.Form, "form"],
  [Rule.Template, "template"],
  [Rule.Body, "body html"],
  [Rule.LineBreak, "br"],
  [Rule.TablePart, "caption colgroup table tbody td tfoot th thead tr"],
);

const HEADINGS = KNOWN_NAMES.map((_, name) => name).filter((name) => isIn(Category.Heading, name));

/** Whether, as the end tag of the current element, this only pops it. Parts of tables have modes to change. */
export function isPlainEndTag(name: number): boolean {
  return RULES.of(name) < Rule.Formatting;
}

export function endTagInBody(builder: TreeBuilder, name: number): void {
  const { stack } = builder;
  const rule: Rule = RULES.of(name);
  switch (rule) {
    case Rule.Formatting:
      closeFormattingElement(builder, name);
      break;
    case Rule.Block:
      builder.closeOrIgnore(stack.inScope(name));
      break;
    case Rule.Paragraph:
      if (stack.inButtonScope(name) === null) {
        builder.repairs?.paragraphImplied();
        builder.openImplied(name);
      }
      builder.closeParagraph();
      break;
    case Rule.ListItem:
      builder.closeOrIgnore(stack.inListItemScope(name));
      break;
    case Rule.Heading:
      closeHeading(builder, name);
      break;
    case Rule.Object:
      if (builder.closeOrIgnore(stack.inScope(name))) builder.formatting.clearToMarker();
      break;
    case Rule.Form:
      closeForm(builder);
      break;
    case Rule.Template:
      closeTemplate(builder);
      break;
    case Rule.Body:
      if (stack.inScope(Tag.BODY) === null) builder.ignore();
      else if (name === Tag.HTML) builder.switchTo(afterBody).endTag(builder, name);
      else builder.switchTo(afterBody);
      break;
    case Rule.LineBreak:
      builder.repairs?.breakEndTag();
      builder.reopenFormatting();
      builder.insertEmpty(name);
      builder.framesetOk = false;
      break;
    default:
      closeOrdinaryElement(builder, name);
  }
}

function closeHeading(builder: TreeBuilder, name: number): void {
  const heading = builder.stack.findAny(HEADINGS);
  if (heading === null || heading.height < builder.stack.current.scopeFloor) {
    builder.ignore();
    return;
  }
  if (heading.name !== name) builder.repairs?.mismatchedHeading(heading);
  builder.closing = heading.name;
  builder.popThrough(heading);
}

function closeForm(builder: TreeBuilder): void {
  const { form, stack } = builder;
  if (builder.isParsingTemplate()) {
    builder.closeOrIgnore(stack.inScope(Tag.FORM));
    return;
  }
  builder.form = null;
  if (form === null || !form.isOpen || form.height < stack.current.scopeFloor) {
    builder.ignore();
    return;
  }
  builder.popImplied();
  builder.removeFromStack(form);
}
