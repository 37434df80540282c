import { NO_OFFSET, NONE, type NodeId, type NodeStore, NodeType } from "./node-store.js";
import { childHolder } from "./traverse.js";
import { setXmlName } from "./xml-names.js";

/** Copies one node. In another document it has no source range, since that has another source. */
export function copyNode(from: NodeStore, node: NodeId, to: NodeStore): NodeId {
  const copy =
    from === to
      ? to.createCopy(node)
      : (from.home ?? from) === (to.home ?? to)
        ? to.createCopyFrom(from, node)
        : importNode(from, node, to);
  const doctype = from.type(node) === NodeType.DocumentType && from.doctypes.get(node);
  if (doctype) to.doctypes.set(copy, doctype);
  const layout = from.layouts?.[node];
  if (layout && to.layouts) to.layouts[copy] = layout;
  const xmlName = from.xmlNames?.[node];
  if (xmlName) setXmlName(to, copy, xmlName);
  return copy;
}

function importNode(from: NodeStore, node: NodeId, to: NodeStore): NodeId {
  const type = from.type(node);
  const isElement = type === NodeType.Element;
  const name = from.name(node) && to.names.intern(from.localName(node));
  const copy = to.create(type, name, isElement ? from.namespace(node) : 0, NO_OFFSET, NO_OFFSET);
  if (isElement) {
    for (let index = 0; index < from.attributeCount(node); index++) {
      const attribute = to.names.intern(from.names.text(from.attributeName(node, index)));
      to.appendAttribute(copy, attribute, from.attributeValue(node, index));
    }
  } else if (type === NodeType.Text || type === NodeType.Comment || type === NodeType.ProcessingInstruction) {
    to.setData(copy, from.data(node));
  }
  return copy;
}

/** Copies all that is inside `node` into `target`, template content included. `onCopy` hears of each pair. */
export function copyChildren(
  from: NodeStore,
  node: NodeId,
  to: NodeStore,
  target: NodeId,
  onCopy?: (original: NodeId, copy: NodeId) => void,
): void {
  if (from.isText(node)) return;
  const pending = [node, target];
  while (pending.length > 0) {
    const parentCopy = pending.pop() as NodeId;
    const parent = pending.pop() as NodeId;
    const content = childHolder(from, parent);
    if (content !== parent) {
      onCopy?.(content, to.content(parentCopy));
      pending.push(content, to.content(parentCopy));
    }
    for (let child = from.firstChild(parent); child !== NONE; child = from.nextSibling(child)) {
      const copy = copyNode(from, child, to);
      to.insert(parentCopy, copy, NONE);
      onCopy?.(child, copy);
      pending.push(child, copy);
    }
  }
}

/** Copies a node and all inside it into another store, and takes their objects along. */
export function moveTree(from: NodeStore, node: NodeId, to: NodeStore): NodeId {
  const { handles } = from;
  const moveHandle = (original: NodeId, copy: NodeId): void => {
    const handle = handles?.[original];
    if (!handles || !handle) return;
    handles[original] = undefined;
    to.handles ??= [];
    to.handles[copy] = handle;
    handle.moveTo(to, copy);
  };
  const copy = copyNode(from, node, to);
  moveHandle(node, copy);
  copyChildren(from, node, to, copy, moveHandle);
  return copy;
}
