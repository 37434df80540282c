import { LimitError } from "@tagmill/tokenizer";
import { knownName } from "@tagmill/tokenizer/internal";
import { copyChildren } from "../store/copy.js";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { traverse } from "../store/traverse.js";

const [SELECT, SELECTED_CONTENT, OPTION, OPTGROUP, DATALIST, TEMPLATE, SELECTED, DISABLED, MULTIPLE, SIZE] =
  "select selectedcontent option optgroup datalist template selected disabled multiple size".split(" ").map(knownName);

function has(store: NodeStore, element: NodeId, attribute: number): boolean {
  return store.attributeIndex(element, attribute) >= 0;
}

/** Copies the chosen option of each `select` into its `selectedcontent`, as a browser does while it parses. */
export function fillSelectedContent(store: NodeStore, root: NodeId): void {
  const selects: NodeId[] = [];
  // Inside any of these, a select's content is not shown; a template starts afresh.
  const blockers = [0];
  const blocks = (tag: number): boolean => tag === SELECT || tag === OPTION || tag === SELECTED_CONTENT;
  traverse(store, root, {
    enter(node) {
      const tag = store.tag(node);
      if (tag === SELECT && blockers[blockers.length - 1] === 0) selects.push(node);
      if (tag === TEMPLATE) blockers.push(0);
      else if (blocks(tag)) blockers[blockers.length - 1]++;
      return true;
    },
    leave(node) {
      if (store.tag(node) === TEMPLATE) blockers.pop();
      else if (blocks(store.tag(node))) blockers[blockers.length - 1]--;
    },
  });
  let copies = 0;
  const countCopy = (): void => {
    if (++copies > store.limits.repairElements) throw new LimitError("repairElements", store.limits.repairElements);
  };
  for (const select of selects) if (!has(store, select, MULTIPLE)) fillSelect(store, select, countCopy);
}

function fillSelect(store: NodeStore, select: NodeId, countCopy: () => void): void {
  const targets: NodeId[] = [];
  let firstEnabled = NONE;
  let lastSelected = NONE;
  for (let at = store.firstChild(select); at !== NONE; ) {
    const tag = store.tag(at);
    if (tag === SELECTED_CONTENT) targets.push(at);
    else if (tag === OPTION) {
      const parent = store.parent(at);
      const isDisabled = has(store, at, DISABLED) || (store.tag(parent) === OPTGROUP && has(store, parent, DISABLED));
      if (!isDisabled) firstEnabled ||= at;
      if (has(store, at, SELECTED)) lastSelected = at;
    }
    const isOpaque = tag === SELECTED_CONTENT || tag === OPTION || tag === SELECT || tag === DATALIST;
    at = isOpaque ? store.followingOutside(at, select) : store.following(at, select);
  }
  const isListBox = Number.parseInt(store.attribute(select, SIZE) ?? "", 10) > 1;
  const chosen = lastSelected || (isListBox ? NONE : firstEnabled);
  for (const target of chosen === NONE ? [] : targets) {
    const written: NodeId[] = [];
    // A browser copies an earlier option as the target opens, so what is written in the target follows the copy.
    if (store.start(chosen) < store.start(target)) {
      for (let at = store.firstChild(target); at !== NONE; at = store.nextSibling(at)) written.push(at);
    }
    store.removeChildren(target);
    copyChildren(store, chosen, store, target, countCopy);
    for (const node of written) store.insert(target, node, NONE);
  }
}
