import type { Edit } from "@tagmill/normalizer";
import { parse, type Repair, type RepairCode } from "@tagmill/tree";
import { idOf, storeOf, traverse } from "@tagmill/tree/internal";
import { editStart } from "./diff.js";

/** These are logged where an element opens, and mended where it ends. */
const MENDED_AT_END = new Set<RepairCode>([
  "crossed-elements",
  "missing-end-tag",
  "omitted-end-tag",
  "self-closed-element",
]);

function append<Key>(lists: Map<Key, number[]>, key: Key, value: number): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** By the start of each element, its end under the policy that `normalize` follows. */
function elementEnds(html: string): Map<number, number> {
  const document = parse(html, { repair: "split" });
  const store = storeOf(document);
  const ends = new Map<number, number>();
  traverse(store, idOf(document), {
    enter(node) {
      if (store.isElement(node)) ends.set(store.start(node), store.end(node));
      return true;
    },
    leave() {},
  });
  return ends;
}

/** Gives the index of the edit that carries out a repair. Ask once for each, in the order of the log. */
export function mendFinder(html: string, edits: Edit[]): (repair: Repair) => number {
  const ends = elementEnds(html);
  const endTags = new Map<string, number[]>();
  const reopenings = new Map<number, number[]>();
  for (const [index, edit] of edits.entries()) {
    if (edit.type === "copy") append(reopenings, edit.start, index);
    if (edit.type === "insert") append(endTags, `${edit.at}${edit.text.toLowerCase()}`, index);
  }
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, edits.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const edit = edits[middle];
      // What is put in at an offset belongs to the markup before it.
      if (editStart(edit) < offset + (edit.type === "delete" ? 0 : 1)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return ({ code, element, offset }) => {
    // An element may be split many times, and each time its start tag is copied.
    const reopening = code === "crossed-elements" ? reopenings.get(offset)?.shift() : undefined;
    if (reopening !== undefined) return reopening;
    const end = MENDED_AT_END.has(code) ? ends.get(offset) : undefined;
    if (end === undefined) return firstFrom(code === "missing-start-tag" ? offset - 1 : offset);
    // Of elements that end together, the one that opened first has the last end tag.
    return endTags.get(`${end}</${element?.toLowerCase()}>`)?.pop() ?? firstFrom(end - 1);
  };
}
