import { LimitError, NodeType } from "@tagmill/tree";
import { DOCUMENT, type NodeId, type NodeStore, storeOf, traverse } from "@tagmill/tree/internal";
import { FORMAT, NAMESPACES, type SavedNode, type SavedSnapshot, VERSION } from "./format.js";
import type { Snapshot } from "./snapshot.js";

/** A snapshot as one line of versioned JSON, for `loadSnapshot`. */
export function saveSnapshot(snapshot: Snapshot): string {
  const store = storeOf(snapshot);
  const saved: SavedSnapshot = {
    format: FORMAT,
    version: VERSION,
    url: snapshot.URL,
    encoding: store.encoding,
    ...snapshot.page,
    looks: [],
    nodes: [],
  };
  const places = new Map<string, number>();
  const parents = [-1];
  traverse(store, DOCUMENT, {
    enter(node) {
      if (node === DOCUMENT) return true;
      const description = describe(store, node, parents[parents.length - 1]);
      const layout = store.layouts?.[node];
      if (layout) {
        const { box, ...look } = layout;
        const key = JSON.stringify(look);
        if (!places.has(key)) places.set(key, saved.looks.push(look) - 1);
        if (box)
          description.box = [box.x, box.y, box.width, box.height].map((pixels) => Math.round(pixels * 100) / 100);
        description.look = places.get(key);
      }
      saved.nodes.push(description);
      if (store.isElement(node)) parents.push(saved.nodes.length - 1);
      return store.isElement(node);
    },
    leave: () => parents.pop(),
  });
  const json = JSON.stringify(saved);
  if (json.length > store.limits.outputSize) throw new LimitError("outputSize", store.limits.outputSize);
  return json;
}

function describe(store: NodeStore, node: NodeId, parent: number): SavedNode {
  switch (store.type(node)) {
    case NodeType.Element: {
      const pairs = Array.from({ length: store.attributeCount(node) }, (_, index) => [
        store.names.text(store.attributeName(node, index)),
        store.attributeValue(node, index),
      ]);
      const attributes = pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
      return {
        parent,
        type: "element",
        name: store.localName(node),
        namespace: NAMESPACES.at(store.namespace(node)),
        attributes,
      };
    }
    case NodeType.ProcessingInstruction:
      return { parent, type: "processingInstruction", target: store.localName(node), data: store.data(node) };
    case NodeType.DocumentType:
      return { parent, type: "doctype", name: "", publicId: "", systemId: "", ...store.doctypes.get(node) };
    default:
      return { parent, type: store.isText(node) ? "text" : "comment", data: store.data(node) };
  }
}
