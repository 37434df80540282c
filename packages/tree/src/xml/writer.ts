import { Decoding, isVoid, Namespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { childHolder } from "../store/traverse.js";
import { attributeNamespaceOf, namespaceUriOf, prefixIn, prefixOf, qualifiedName } from "../store/xml-names.js";
import { HtmlWriter } from "../writing/html-writer.js";
import { declaredPrefix, Prefixes } from "./prefixes.js";

const REFERENCES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (character) => REFERENCES[character] ?? `&#${character.charCodeAt(0)};`);
}

function attributeText(name: string, value: string): string {
  return ` ${name}="${escaped(value, /[&<>"\t\n\r]/g)}"`;
}

/** Writes XML that reads back the same: a part of a document declares the namespaces that it took from outside. */
export class XmlWriter extends HtmlWriter {
  private readonly prefixes = new Prefixes();

  constructor(store: NodeStore) {
    super(store, true);
  }

  override enter(node: NodeId): boolean {
    const { store } = this;
    this.result();
    switch (store.type(node)) {
      case NodeType.Element:
        return this.writeElement(node);
      case NodeType.Text: {
        const data = store.data(node);
        const isSection = store.decoding(node) === Decoding.Cdata && !/\]\]>|\r/.test(data);
        this.html += isSection ? `<![CDATA[${data}]]>` : escaped(data, /[&<>\r]/g);
        return false;
      }
      case NodeType.Comment:
        this.html += `<!--${store.data(node).replace(/-(?=-|$)/g, "- ")}-->`;
        return false;
      case NodeType.ProcessingInstruction:
        this.html += `<?${store.localName(node)} ${store.data(node).replaceAll("?>", "?&gt;")}?>`;
        return false;
      default:
        return super.enter(node);
    }
  }

  override leave(node: NodeId): void {
    if (!this.store.isElement(node)) return;
    this.html += `</${qualifiedName(this.store, node)}>`;
    this.prefixes.leave();
  }

  private writeElement(element: NodeId): boolean {
    const { store, prefixes } = this;
    prefixes.enter();
    const ownPrefix = prefixOf(store, element) ?? "";
    const needed = new Map([[ownPrefix, namespaceUriOf(store, element)]]);
    let attributes = "";
    for (let index = 0; index < store.attributeCount(element); index++) {
      const name = store.names.text(store.attributeName(element, index));
      const value = store.attributeValue(element, index);
      const declared = declaredPrefix(name);
      if (declared !== null) prefixes.bind(declared, value);
      else if (prefixIn(name) && prefixIn(name) !== ownPrefix) {
        needed.set(prefixIn(name), attributeNamespaceOf(store, element, name));
      }
      attributes += attributeText(name, value);
    }
    this.html += `<${qualifiedName(store, element)}${this.declarations(element, needed)}${attributes}`;
    // In XHTML, only what HTML would take for empty is written so.
    const mayCloseItself = store.namespace(element) !== Namespace.Html || isVoid(store.tag(element));
    const closesItself = mayCloseItself && store.firstChild(childHolder(store, element)) === NONE;
    this.html += !closesItself ? ">" : store.tag(element) === 0 ? "/>" : " />";
    if (closesItself) prefixes.leave();
    return !closesItself;
  }

  private declarations(element: NodeId, needed: ReadonlyMap<string, string | null>): string {
    const { store, prefixes } = this;
    let text = "";
    for (const [prefix, uri] of needed) {
      if (prefixes.uriOf(prefix) === uri || (prefix !== "" && uri === null)) continue;
      const name = prefix === "" ? "xmlns" : `xmlns:${prefix}`;
      if (store.attributeIndex(element, store.names.find(name)) >= 0) continue;
      prefixes.bind(prefix, uri);
      text += attributeText(name, uri ?? "");
    }
    return text;
  }
}
