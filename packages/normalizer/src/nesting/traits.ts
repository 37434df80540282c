import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { CATEGORIES, Category } from "../categories.js";

/** The kinds of open element whose end a start tag can imply. */
export const enum Closable {
  Paragraph = 1 << 0,
  ListItem = 1 << 1,
  Definition = 1 << 2,
  Option = 1 << 3,
  OptionGroup = 1 << 4,
  RubyText = 1 << 5,
  RubyContainer = 1 << 6,
  Head = 1 << 7,
  Cell = 1 << 8,
  ColumnGroup = 1 << 9,
  Row = 1 << 10,
  Section = 1 << 11,
  /** A table, seen from outside its cells: another `<table>` there ends it. */
  Table = 1 << 12,
  OutsideTables = Paragraph | ListItem | Definition | Option | OptionGroup | RubyText | RubyContainer,
  All = (1 << 13) - 1,
}

export const IS_CLOSABLE: NameValues = new NameValues(
  [Closable.Paragraph, "p"],
  [Closable.ListItem, "li"],
  [Closable.Definition, "dd dt"],
  [Closable.Option, "option"],
  [Closable.OptionGroup, "optgroup"],
  [Closable.RubyText, "rb rp rt"],
  [Closable.RubyContainer, "rtc"],
  [Closable.Head, "head"],
  [Closable.Cell, "caption td th"],
  [Closable.ColumnGroup, "colgroup"],
  [Closable.Row, "tr"],
  [Closable.Section, "tbody tfoot thead"],
  [Closable.Table, "table"],
);

/** What each start tag closes. */
export const CLOSES: NameValues = new NameValues(
  [
    Closable.Paragraph,
    `address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form h1 h2
     h3 h4 h5 h6 header hgroup hr li listing main menu nav ol p plaintext pre search section summary ul xmp`,
  ],
  [Closable.ListItem, "li"],
  [Closable.Definition, "dd dt"],
  [Closable.Option, "hr optgroup option"],
  [Closable.OptionGroup, "hr optgroup"],
  [Closable.RubyText, "rb rp rt rtc"],
  [Closable.RubyContainer, "rb rtc"],
  [Closable.Cell, "caption col colgroup tbody td tfoot th thead tr"],
  [Closable.ColumnGroup, "caption colgroup tbody td tfoot th thead tr"],
  [Closable.Row, "caption col colgroup tbody tfoot thead tr"],
  [Closable.Section, "caption col colgroup tbody tfoot thead"],
  [Closable.Table, "table"],
);

const HIDES = new NameValues(
  [Closable.Paragraph, "applet button marquee object select"],
  [Closable.Option | Closable.OptionGroup, "datalist select"],
  [Closable.RubyText | Closable.RubyContainer, "ruby"],
  [Closable.OutsideTables | Closable.Table, "caption td th"],
  [Closable.All, "table template"],
);

export const enum Trait {
  /** Gives the page its structure: its end tag implies the optional ones inside it, which that of `<b>` does not. */
  Structural = 1 << 0,
  /** No pair crosses its start or its end. */
  Edge = 1 << 1,
  /** Holds the parts of a table. */
  TableScope = 1 << 2,
  /** A browser merges a second one into the first, so it is no obstacle and no level of nesting. */
  Page = 1 << 3,
  StaysInHead = 1 << 4,
  /** A line break right after its start tag is not part of its text. */
  SkipsNewline = 1 << 5,
}

const TRAITS = new NameValues(
  [Trait.Structural, "datalist dialog ruby"],
  [Trait.Edge, "caption colgroup table tbody td template tfoot th thead tr"],
  [Trait.TableScope, "table template"],
  [Trait.Page, "body html"],
  [Trait.StaysInHead, "base basefont bgsound html link meta noframes noscript script style template title"],
  [Trait.SkipsNewline, "listing pre textarea"],
);

/** The traits of an HTML element. */
export function traitsOf(name: number): number {
  return TRAITS.of(name) | (CATEGORIES.of(name) & (Category.Special | Category.OptionalEnd) ? Trait.Structural : 0);
}

/** The open elements that start tags inside this HTML element cannot close. */
export function hiddenBy(name: number): number {
  const hidesItems = (CATEGORIES.of(name) & Category.ItemScope) !== 0 && (TRAITS.of(name) & Trait.Page) === 0;
  const items = Closable.OutsideTables & ~Closable.Paragraph;
  return HIDES.of(name) | Closable.Head | (hidesItems ? items : 0);
}

const H1 = knownName("h1");
const NOSCRIPT = knownName("noscript");

/** The name under which tags pair: any heading's end tag closes any heading. */
export function pairingName(name: number): number {
  return CATEGORIES.of(name) & Category.Heading ? H1 : name;
}

/** Whether authors may omit an HTML element's end tag before that of `outer`, which is 0 if no end tag follows. */
export function mayOmitEnd(name: number, outer: number): boolean {
  if ((CATEGORIES.of(name) & Category.OptionalEnd) === 0) return false;
  return outer === 0 || ((traitsOf(outer) & Trait.Structural) !== 0 && outer !== NOSCRIPT);
}
