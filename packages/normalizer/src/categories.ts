import { NameValues } from "@tagmill/tokenizer/internal";

export const enum Category {
  Special = 1 << 0,
  /** Ends the search for an element "in scope". */
  Scope = 1 << 1,
  /** Ends the search of `<li>`, `<dd>` and `<dt>` for an item to close. */
  ItemScope = 1 << 2,
  /** Closed by "generate implied end tags". */
  ImpliedEnd = 1 << 3,
  /** Its end tag may be left out. */
  OptionalEnd = 1 << 4,
  Heading = 1 << 5,
  /** Holds only other parts of a table; anything else is moved out of it. */
  TableFrame = 1 << 6,
  TableSection = 1 << 7,
  /** Its start tag belongs directly in a table's frame. */
  TablePart = 1 << 8,
  /** Its start tag follows the rules for `head` wherever it stands. */
  HeadContent = 1 << 9,
}

export const CATEGORIES: NameValues = new NameValues(
  [Category.Special, "address div p"],
  [
    Category.Special | Category.ItemScope,
    `applet area article aside base basefont bgsound blockquote body br button caption center col colgroup dd details dir
     dl dt embed fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html
     iframe img input keygen li link listing main marquee menu meta nav noembed noframes noscript object ol param
     plaintext pre script search section select source style summary table tbody td template textarea tfoot th thead
     title tr track ul wbr xmp`,
  ],
  [Category.Scope, "applet caption html marquee object select table td template th"],
  [Category.ImpliedEnd | Category.OptionalEnd, "dd dt li optgroup option p rb rp rt rtc"],
  [Category.OptionalEnd, "body caption colgroup head html tbody td tfoot th thead tr"],
  [Category.Heading, "h1 h2 h3 h4 h5 h6"],
  [Category.TableFrame, "table tbody tfoot thead tr"],
  [Category.TableSection, "tbody tfoot thead"],
  [Category.TablePart, "caption col colgroup tbody td tfoot th thead tr"],
  [Category.HeadContent, "base basefont bgsound link meta noframes script style template title"],
);

export function isIn(category: Category, name: number): boolean {
  return (CATEGORIES.of(name) & category) !== 0;
}
