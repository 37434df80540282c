import { NameValues } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { classOf, shortText } from "./element-text.js";
import type { Style } from "./writer.js";

/** What an HTML element means to the converters. */
export const enum Role {
  Plain,
  /** Controls, and what a browser draws in place of its content. */
  Unread,
  Block,
  Heading,
  Style,
  Link,
  Image,
  LineBreak,
  Rule,
  Code,
  Table,
  TablePart,
  Quotation,
  RubyText,
  Input,
  Media,
  /** Inline, but never part of a word. */
  Spaced,
}

export const ROLES: NameValues = new NameValues(
  [Role.Unread, "canvas select textarea meter progress"],
  [Role.Block, "p blockquote ul ol menu dir li dl dt dd figure figcaption summary"],
  [Role.Heading, "h1 h2 h3 h4 h5 h6"],
  [Role.Style, "b strong i em cite dfn var del s strike code tt samp kbd sup sub mark ins u"],
  [Role.Link, "a"],
  [Role.Image, "img"],
  [Role.LineBreak, "br"],
  [Role.Rule, "hr"],
  [Role.Code, "pre listing xmp plaintext"],
  [Role.Table, "table"],
  [Role.TablePart, "caption thead tbody tfoot tr th td"],
  [Role.Quotation, "q"],
  [Role.RubyText, "rt"],
  [Role.Input, "input"],
  [Role.Spaced, "button"],
  [Role.Media, "audio video iframe"],
);

const STYLE_SYNONYMS: Record<string, Style> = {
  b: "strong",
  i: "em",
  cite: "em",
  dfn: "em",
  var: "em",
  s: "del",
  strike: "del",
  tt: "code",
  samp: "code",
};

export function styleNamed(name: string): Style {
  return STYLE_SYNONYMS[name] ?? (name as Style);
}

/** Whether a button only copies the code or the address beside it. */
export function isCopyButton(store: NodeStore, button: NodeId): boolean {
  const label = shortText(store, button, 30);
  if (label === null || label.length > 30) return false;
  return /^(?:copy|copied|复制|複製|コピー)/i.test(label) || /copy(?!right)|clipboard/i.test(classOf(store, button));
}
