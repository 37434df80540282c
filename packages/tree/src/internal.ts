// The flat tree beneath the nodes, for packages that walk integers. It may change in any release.
export { Display, displayOf, keepsWhitespace } from "./display.js";
export { createStore, idOf, storeOf } from "./nodes/handles.js";
export { DOCUMENT, NO_OFFSET, NONE, type NodeId, type NodeStore } from "./store/node-store.js";
export { type StoreVisitor, traverse } from "./store/traverse.js";
export { escapeAttribute, escapeText } from "./writing/escape.js";
export { HtmlWriter } from "./writing/html-writer.js";
