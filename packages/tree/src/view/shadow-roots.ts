import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";

const [SLOT, NAME] = ["slot", "name"].map(knownName);
const STANDARD_HOSTS = new NameValues([
  1,
  "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span",
]);

/** Whether a browser's parser makes this template a shadow root of its parent, unless that already has one. */
export function declaresShadowRoot(store: NodeStore, template: NodeId): boolean {
  const mode = store.attribute(template, store.names.find("shadowrootmode"));
  if (mode === null || !/^(?:open|closed)$/i.test(mode)) return false;
  const host = store.tag(store.parent(template));
  return STANDARD_HOSTS.of(host) !== 0 || store.names.text(host).includes("-");
}

/** In `arranged`, gives a host its shadow tree for children, and the slots of that tree the host's own children. */
export function attachShadowRoot(store: NodeStore, arranged: NodeStore, template: NodeId): void {
  const host = store.parent(template);
  const root = store.content(template);
  const slots = new Map<string, NodeId>();
  for (let at = store.firstChild(root); at !== NONE; at = store.following(at, root)) {
    const name = store.tag(at) === SLOT ? (store.attribute(at, NAME) ?? "") : null;
    if (name !== null && !slots.has(name)) slots.set(name, at);
  }
  const filled = new Set<NodeId>();
  for (let child = arranged.firstChild(host); child !== NONE; child = arranged.firstChild(host)) {
    arranged.remove(child);
    if (child === template || !(store.isElement(child) || store.isText(child))) continue;
    const slot = slots.get((store.isElement(child) && store.attribute(child, SLOT)) || "");
    if (slot === undefined) continue;
    if (!filled.has(slot)) arranged.removeChildren(slot);
    filled.add(slot);
    arranged.insert(slot, child, NONE);
  }
  arranged.moveChildren(root, host, NONE);
}
