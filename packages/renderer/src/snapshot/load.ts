import { knownName, resolveLimits } from "@tagmill/tokenizer/internal";
import { decodeHtml, type ElementLayout, LimitError, type Limits, NodeType } from "@tagmill/tree";
import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { FORMAT, type Look, NAMESPACES, type SavedNode, type SavedSnapshot, VERSION } from "./format.js";
import { type Size, type Snapshot, SnapshotBuilder } from "./snapshot.js";

/** What was given is not a saved snapshot, is damaged, or has a version that this release does not know. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
}

const TEMPLATE = knownName("template");

const isString = (value: unknown): boolean => typeof value === "string";
const areStrings = (...values: unknown[]): boolean => values.every(isString);
const areFourNumbers = (values: unknown): boolean =>
  Array.isArray(values) && values.length === 4 && values.every(Number.isFinite);
const isSize = (size?: Size): boolean => [size?.width, size?.height].every((side) => Number.isFinite(side));

function check(isValid: unknown, part: string): asserts isValid {
  if (!isValid) throw new SnapshotError(`the snapshot is damaged at ${part}; render the page again`);
}

/** Reads what `saveSnapshot` or `tagmill render --format json` wrote: its text, its bytes, or the parsed JSON. */
export function loadSnapshot(
  input: string | Uint8Array | object,
  options: { limits?: Partial<Limits> } = {},
): Snapshot {
  const limits = resolveLimits(options.limits);
  const saved = readJson(input, limits) as SavedSnapshot | null;
  if (saved?.format !== FORMAT) {
    throw new SnapshotError("this is not a Tagmill snapshot; `tagmill render --format json` writes one");
  }
  if (saved.version !== VERSION) {
    throw new SnapshotError(
      `the snapshot has version ${JSON.stringify(saved.version)}, and this release reads version ${VERSION}; ` +
        "update Tagmill, or render the page again",
    );
  }
  const { url, encoding, status, viewport, box, missingFrames, looks, nodes } = saved;
  check(isString(url) && (encoding === null || isString(encoding)), "its url or encoding");
  check(status === null || Number.isInteger(status), "its status");
  check(isSize(viewport) && areFourNumbers([box?.x, box?.y, box?.width, box?.height]), "its viewport or box");
  check([missingFrames, looks, nodes].every(Array.isArray), "its lists");
  for (const [place, look] of looks.entries()) check(isLook(look), `looks[${place}]`);

  const builder = new SnapshotBuilder(url, encoding, limits);
  const holders = new Int32Array(nodes.length);
  nodes.forEach((node, place) => {
    const parent = node?.parent === -1 ? DOCUMENT : Number.isInteger(node?.parent) && holders[node.parent];
    check(parent && isNode(node, looks.length), `nodes[${place}]`);
    holders[place] = addNode(builder, parent, node, layoutOf(node, looks));
  });
  return builder.finish({ status, viewport, box, missingFrames });
}

function readJson(input: string | Uint8Array | object, { outputSize }: Limits): unknown {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) return input;
  if ((input as string | Uint8Array).length > outputSize) throw new LimitError("outputSize", outputSize);
  const text = typeof input === "string" ? input : decodeHtml(input as Uint8Array, { encoding: "utf-8" }).text;
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (cause) {
    // The message quotes the text around the fault, line ends and all.
    const reason = (cause as Error).message.replace(/\s+/g, " ");
    throw new SnapshotError(`the snapshot is not valid JSON: ${reason}`, { cause });
  }
}

function isLook(look: Look | null): boolean {
  return (
    typeof look?.visible === "boolean" &&
    areStrings(look.display, look.color, look.background, look.font?.family, look.font?.style) &&
    [look.font.size, look.font.weight].every(Number.isFinite) &&
    (look.borders === undefined || areFourNumbers(look.borders))
  );
}

function isNode(node: SavedNode, lookCount: number): boolean {
  const { box, look } = node;
  if (box !== undefined && !areFourNumbers(box)) return false;
  if (look !== undefined && !(Number.isInteger(look) && look >= 0 && look < lookCount)) return false;
  switch (node.type) {
    case "element":
      return (
        isString(node.name) &&
        NAMESPACES.includes(node.namespace) &&
        Object.values(node.attributes ?? {}).every(isString)
      );
    case "text":
    case "comment":
      return isString(node.data);
    case "processingInstruction":
      return areStrings(node.target, node.data);
    case "doctype":
      return areStrings(node.name, node.publicId, node.systemId);
    default:
      return false;
  }
}

function layoutOf({ box, look }: SavedNode, looks: Look[]): ElementLayout | undefined {
  if (look === undefined) return undefined;
  return { ...looks[look], box: box ? { x: box[0], y: box[1], width: box[2], height: box[3] } : null };
}

/** Returns the node that takes this one's children, or NONE if it can have none. */
function addNode(builder: SnapshotBuilder, parent: NodeId, node: SavedNode, layout?: ElementLayout): NodeId {
  if (node.type === "element") {
    const element = builder.addElement(parent, node.name, NAMESPACES.indexOf(node.namespace), layout);
    for (const [name, value] of Object.entries(node.attributes ?? {})) builder.addAttribute(element, name, value);
    return builder.store.tag(element) === TEMPLATE ? builder.store.content(element) : element;
  }
  if (node.type === "doctype") builder.addDoctype(node);
  else if (node.type === "processingInstruction") builder.addInstruction(parent, node.target, node.data);
  else builder.addData(parent, node.type === "text" ? NodeType.Text : NodeType.Comment, node.data, layout);
  return NONE;
}
