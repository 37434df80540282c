import { type Attributes, TextMode } from "@tagmill/tokenizer";
import {
  Decoding,
  decodeSpan,
  detach,
  isVoid,
  Namespace,
  readDoctype,
  type Scanner,
  TokenKind,
} from "@tagmill/tokenizer/internal";
import { missingEnding, scriptEnding, selfClosingAt, writtenName } from "../nesting/endings.js";
import { Trait, traitsOf } from "../nesting/traits.js";
import { skipOneNewline } from "../standard/blank-text.js";
import { foreignAttributeSpelling, foreignElementSpelling } from "../standard/foreign-names.js";
import { EndElement, RawText, SourceEvent, StartElement, Text } from "./event-classes.js";
import type { HtmlEvent, StartElementEvent } from "./event-types.js";
import { Ending, type NearestVisitor } from "./nearest-reader.js";

const NAMESPACES = ["html", "svg", "math"] as readonly ("html" | "svg" | "math")[];
/** Attributes inherit nothing, and objects made from this are faster than those with no prototype at all. */
const NOTHING: object = Object.create(null);

interface OpenEvent {
  event: StartElementEvent;
  /** Kept apart from the event, which its reader may change. */
  name: string;
  raw: string;
}

/** Makes the events of each token, and holds them until they are taken. */
export class EventQueue implements NearestVisitor {
  private readonly events: (HtmlEvent | undefined)[] = [];
  private added = 0;
  private taken = 0;
  private readonly stack: OpenEvent[] = [];
  private parent: StartElementEvent | null = null;
  /** Where the start tag of a `pre` or its like ends, while that is the latest event. */
  private skipsNewlineAt = -1;
  private isInPlaintext = false;
  private lastScript = "";

  /** In a stream, each event copies its text, as a slice would keep the whole chunk alive. */
  constructor(private readonly isStream: boolean) {}

  take(): HtmlEvent | undefined {
    if (this.taken === this.added) {
      this.taken = this.added = 0;
      return undefined;
    }
    const event = this.events[this.taken];
    this.events[this.taken++] = undefined;
    return event;
  }

  boundary(type: "startDocument" | "endDocument", offset: number): void {
    this.add(new SourceEvent(type, "", offset, null, "") as HtmlEvent);
  }

  open(tag: Scanner, namespace: Namespace, isEmpty: boolean): void {
    const raw = this.rawOf(tag);
    const isHtml = namespace === Namespace.Html;
    const isVoidElement = isHtml && isVoid(tag.name);
    let html = raw;
    if (raw[1] === "/") html = "<br>";
    else if (isEmpty && isHtml && !isVoidElement) html = `${raw.slice(0, selfClosingAt(raw, raw.length))}>`;
    const event = new StartElement("startElement", raw, tag.offset + tag.start, this.parent, html);
    const name = tag.names.text(tag.name);
    event.name = isHtml ? name : (foreignElementSpelling(name, namespace) ?? name);
    event.namespace = NAMESPACES[namespace];
    event.attributes = attributesOf(tag, raw, namespace);
    event.selfClosing = tag.selfClosing;
    event.void = isVoidElement;
    this.add(event);
    this.stack.push({ event, name: event.name, raw });
    this.parent = event;
    if (isHtml && traitsOf(tag.name) & Trait.SkipsNewline) this.skipsNewlineAt = tag.offset + tag.end;
    if (isHtml && name === "plaintext") this.isInPlaintext = true;
  }

  close(token: Scanner, ending: Ending): void {
    const { event: opened, name, raw: startTag } = this.stack.pop() as OpenEvent;
    const raw = ending === Ending.EndTag ? this.rawOf(token) : "";
    let html = raw;
    if (ending !== Ending.EndTag || (name.length === 2 && raw[3] !== startTag[2] && /^h\d/.test(name))) {
      const hasNoEndTag =
        this.isInPlaintext || (ending === Ending.Empty && (opened.void || opened.namespace !== "html"));
      html = hasNoEndTag ? "" : `${this.lastScript && scriptEnding(this.lastScript)}</${writtenName(startTag, 0)}>`;
    }
    this.lastScript = "";
    this.parent = opened.parent;
    const offset = token.offset + (ending === Ending.Empty ? token.end : token.start);
    const event = new EndElement("endElement", raw, offset, this.parent, html);
    event.name = name;
    event.namespace = opened.namespace;
    event.implied = ending !== Ending.EndTag;
    this.add(event);
  }

  text(token: Scanner, decoding: Decoding): void {
    const raw = this.rawOf(token);
    const offset = token.offset + token.start;
    const newline = this.skipsNewlineAt < 0 ? 0 : skipOneNewline(raw, 0);
    const isFirst = offset === this.skipsNewlineAt;
    // After a dropped tag the line break counts, so once that tag is gone it needs another before it.
    const html = newline > 0 && !isFirst ? `\n${raw}` : raw;
    const event =
      token.textMode === TextMode.Data
        ? new Text("text", raw, offset, this.parent, html)
        : new RawText("text", raw, offset, this.parent, html);
    event.data = decodeSpan(raw, isFirst ? newline : 0, raw.length, decoding);
    if (token.textMode === TextMode.Script) this.lastScript = raw;
    this.add(event);
  }

  leaf(token: Scanner, kind: TokenKind): void {
    const raw = this.rawOf(token);
    const eventOf = <Type extends string>(type: Type): SourceEvent<Type> =>
      new SourceEvent(type, raw, token.offset + token.start, this.parent, raw + missingEnding(token, kind));
    if (kind === TokenKind.Doctype) {
      const { name, publicId, systemId } = readDoctype(raw);
      this.add(Object.assign(eventOf("doctype"), { name, publicId, systemId }));
      return;
    }
    const data = decodeSpan(raw, token.dataStart - token.start, token.dataEnd - token.start, Decoding.Raw);
    if (kind === TokenKind.Cdata) this.add(Object.assign(eventOf("text"), { data }));
    else if (kind === TokenKind.Comment) this.add(Object.assign(eventOf("comment"), { data }));
    else this.add(Object.assign(eventOf("processingInstruction"), { name: raw.slice(2, token.nameEnd), data }));
  }

  private add(event: HtmlEvent): void {
    this.events[this.added++] = event;
    this.skipsNewlineAt = -1;
  }

  private rawOf({ source, start, end }: Scanner): string {
    const raw = source.slice(start, end);
    return this.isStream ? detach(raw) : raw;
  }
}

function attributesOf({ attributes, names }: Scanner, raw: string, namespace: Namespace): Attributes {
  const values: Attributes = Object.create(NOTHING);
  for (let index = 0; index < attributes.count; index++) {
    const name = names.text(attributes.name(index));
    const spelling = namespace === Namespace.Html ? name : (foreignAttributeSpelling(name, namespace) ?? name);
    values[spelling] = decodeSpan(raw, attributes.valueStart(index), attributes.valueEnd(index), Decoding.Attribute);
  }
  return values;
}
