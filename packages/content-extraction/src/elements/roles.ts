import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { isCallout } from "./callouts.js";
import { isCodeWithoutPre } from "./code-blocks.js";
import { classOf, shortText } from "./element-text.js";
import { Marking } from "./markings.js";
import { isSidenote, isSidenoteSign } from "./sidenotes.js";

/** What an element is to the content. */
export const enum Role {
  Plain,
  /** Controls, and what a browser draws in place of its content. */
  Unread,
  Paragraph,
  Heading,
  /** What names a part without being a heading of the page: a summary, an accordion's button. */
  Title,
  Quote,
  Callout,
  List,
  Item,
  Term,
  Definition,
  Figure,
  Caption,
  Table,
  TableCaption,
  Cell,
  CodeBlock,
  Rule,
  Styled,
  Link,
  Quotation,
  Button,
  Sidenote,
  Image,
  LineBreak,
  Reading,
  Input,
  Player,
}

export const ROLES: NameValues = new NameValues(
  [Role.Unread, "canvas select textarea meter progress script"],
  [Role.Paragraph, "p"],
  [Role.Heading, "h1 h2 h3 h4 h5 h6"],
  [Role.Title, "summary"],
  [Role.Quote, "blockquote"],
  [Role.List, "ul ol menu dir"],
  [Role.Item, "li"],
  [Role.Term, "dt"],
  [Role.Definition, "dd"],
  [Role.Figure, "figure"],
  [Role.Caption, "figcaption"],
  [Role.Table, "table"],
  [Role.TableCaption, "caption"],
  [Role.Cell, "th td"],
  [Role.CodeBlock, "pre listing xmp plaintext"],
  [Role.Rule, "hr"],
  [Role.Styled, "b strong i em cite dfn var del s strike code tt samp kbd sup sub mark ins u"],
  [Role.Link, "a"],
  [Role.Quotation, "q"],
  [Role.Button, "button"],
  [Role.Image, "img"],
  [Role.LineBreak, "br"],
  [Role.Reading, "rt"],
  [Role.Input, "input"],
  [Role.Player, "audio video iframe embed"],
);

const COPY_LABEL = /^(?:(?:copy|copied)(?: code| to clipboard|!)?(?:copied!?)?$|(?:点击|一键)?[复複][制製]|コピー)/i;
const [ID, ROLE, ARIA_EXPANDED, ARIA_HASPOPUP] = ["id", "role", "aria-expanded", "aria-haspopup"].map(knownName);
/** A wiki's link to edit a section, and a note's arrows, which lead nowhere once it has moved. */
const CONTROL_CLASS = /editsection|cite-backlink|(?:^|\s)backrefs(?:$|\s)/;

/** The role that an element's class or `role` gives it in place of that of its name. */
export function markedRole(store: NodeStore, element: NodeId, markings: number, usual: Role): Role {
  if (markings & Marking.Control && CONTROL_CLASS.test(classOf(store, element))) return Role.Unread;
  if (markings & Marking.Note && isSidenoteSign(store, element)) return Role.Unread;
  if (usual !== Role.Plain && usual !== Role.Paragraph) return usual;
  if (markings & Marking.Heading && attributeStart(store, element, ROLE) === "heading") return Role.Heading;
  if (markings & Marking.Note && isSidenote(store, element)) return Role.Sidenote;
  if (markings & Marking.Code && isCodeWithoutPre(store, element)) return Role.CodeBlock;
  if (markings & Marking.Callout && isCallout(store, element)) return Role.Callout;
  return usual;
}

/** Whether a button only copies the code or the address beside it. */
export function isCopyButton(store: NodeStore, button: NodeId): boolean {
  const label = shortText(store, button, 30);
  if (label === null || label.length > 30) return false;
  const names = `${classOf(store, button)} ${attributeStart(store, button, ID)}`;
  return COPY_LABEL.test(label) || (!label.includes(" ") && /copy(?!right)|clipboard/i.test(names));
}

/** Whether a button is the title of a section that it unfolds. */
export function isAccordionButton(store: NodeStore, button: NodeId): boolean {
  if (store.attributeIndex(button, ARIA_HASPOPUP) >= 0) return false;
  return store.attributeIndex(button, ARIA_EXPANDED) >= 0 || /accordion|collapsible/i.test(classOf(store, button));
}
