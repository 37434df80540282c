import type { DecodeOptions } from "@tagmill/normalizer/decode";
import { LimitError } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Document } from "../nodes/document.js";
import { createStore } from "../nodes/handles.js";
import { locate, type TreeOptions } from "../parsing/tree-parser.js";
import { trimTexts } from "../parsing/trim.js";
import { DOCUMENT, type NodeId, type NodeStore, NodeType, type XmlSyntax } from "../store/node-store.js";
import { namespaceUriOf, prefixOf } from "../store/xml-names.js";
import { XmlBuilder } from "./builder.js";
import { decodeXml } from "./decode-xml.js";
import { declaredPrefix } from "./prefixes.js";
import { XmlWriter } from "./writer.js";

export interface XmlOptions extends Pick<TreeOptions, "url" | "trim" | "dropComments" | "limits">, DecodeOptions {}

const XML: XmlSyntax = { createWriter: (store) => new XmlWriter(store), parseInside };

function storeFor(source: string, limits: TreeOptions["limits"]): NodeStore {
  if (typeof source !== "string") {
    throw new TypeError(`expected XML as a string or bytes, not ${source === null ? null : typeof source}`);
  }
  const store = createStore();
  store.limits = resolveLimits(limits);
  if (source.length > store.limits.pageSize) throw new LimitError("pageSize", store.limits.pageSize);
  store.source = source;
  store.xml = XML;
  return store;
}

function parseInside(home: NodeStore, parent: NodeId, xml: string): ReturnType<XmlSyntax["parseInside"]> {
  const store = storeFor(xml, home.limits);
  const fragment = store.create(NodeType.DocumentFragment, 0, 0, 0, 0);
  const builder = new XmlBuilder(store, fragment);
  const ancestors: NodeId[] = [];
  for (let at = parent; home.isElement(at); at = home.parent(at)) ancestors.push(at);
  for (const element of ancestors.reverse()) {
    builder.prefixes.bind(prefixOf(home, element) ?? "", namespaceUriOf(home, element));
    for (let index = 0; index < home.attributeCount(element); index++) {
      const prefix = declaredPrefix(home.names.text(home.attributeName(element, index)));
      if (prefix !== null) builder.prefixes.bind(prefix, home.attributeValue(element, index));
    }
  }
  builder.build();
  store.compact();
  return store.handle(fragment);
}

/** Parses a feed, a sitemap, XHTML or any other XML, given as text or as the bytes of a file or response. */
export function parseXml(input: string | Uint8Array | ArrayBuffer, options: XmlOptions = {}): Document {
  const bytes = input instanceof ArrayBuffer ? new Uint8Array(input) : ArrayBuffer.isView(input) ? input : null;
  const { pageSize } = resolveLimits(options.limits);
  if (bytes && bytes.byteLength > pageSize) throw new LimitError("pageSize", pageSize);
  const decoded = bytes && decodeXml(bytes, options);
  const store = storeFor(decoded ? decoded.text : (input as string), options.limits);
  store.encoding = decoded?.encoding ?? null;
  locate(store, options.url);
  new XmlBuilder(store, DOCUMENT, options.dropComments).build();
  if (options.trim) trimTexts(store);
  store.compact();
  store.version = 0;
  return store.handle(DOCUMENT) as Document;
}
