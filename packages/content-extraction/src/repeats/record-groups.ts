import type { Document, Element } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { cutBlocks } from "../blocks/cut-blocks.js";
import type { CutPage, Region } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { RunningTotal } from "../blocks/running-total.js";
import { findSeries } from "./find-series.js";
import type { Repeat } from "./repeat.js";

/** In characters other than spaces; a Chinese or Japanese one counts as three. */
interface Lengths {
  length: number;
  linkLength: number;
  /** What reads as running text. */
  prose: number;
}

/** Its lengths include those of the replies that are nested in it. */
export interface RepeatedRecord extends Lengths {
  /** One element, or a run of siblings such as a term and its definition, or two rows of a table. */
  elements: Element[];
  /** 0, or how deep it is nested as a reply. A reply may lie inside the element of the record that it answers. */
  depth: number;
  blockCount: number;
}

export interface RecordGroup extends Lengths {
  parent: Element;
  records: RepeatedRecord[];
  /** Whether it is in a menu, footer, sidebar or dialog, by an element's tag or name. */
  isChrome: boolean;
}

const CHROME = Hint.Navigation | Hint.Footer | Hint.Sidebar | Hint.Dialog;

/** By region. A wrapper of most of the page is often named for the sidebar or menu that it also holds. */
function chromeOf({ regions }: CutPage): Uint8Array {
  const isChrome = new Uint8Array(regions.length);
  for (const { index, parent, hints, length } of regions) {
    if (parent) isChrome[index] = isChrome[parent.index] | Number(hints & CHROME && length * 2 < regions[0].length);
  }
  return isChrome;
}

function elementsOf({ store }: CutPage, { head, tail }: Repeat): Element[] {
  const elements = [store.handle(head.node) as Element];
  for (let node = head.node; node !== tail.node; ) {
    node = store.nextSibling(node);
    if (store.isElement(node)) elements.push(store.handle(node) as Element);
  }
  return elements;
}

/** The posts, comments, teasers, cards and items that a page shows, by their structure. Groups nest, outer ones first. */
export function findRecordGroups(document: Document): RecordGroup[] {
  const page = cutBlocks(storeOf(document));
  const { store, blocks } = page;
  const isChrome = chromeOf(page);
  const [lengths, linkLengths, prose] = (["length", "linkLength", "prose"] as const).map((key) =>
    RunningTotal.of(blocks.length, (index) => blocks[index][key]),
  );
  const lengthsOf = ({ firstBlock, endBlock }: Pick<Region, "firstBlock" | "endBlock">): Lengths => ({
    length: lengths.over(firstBlock, endBlock),
    linkLength: linkLengths.over(firstBlock, endBlock),
    prose: prose.over(firstBlock, endBlock),
  });
  return findSeries(page).map((series) => ({
    parent: store.handle(series.parent.node) as Element,
    records: series.repeats.map((repeat) => ({
      elements: elementsOf(page, repeat),
      depth: repeat.depth,
      blockCount: repeat.endBlock - repeat.firstBlock,
      ...lengthsOf(repeat),
    })),
    isChrome: isChrome[series.parent.index] === 1,
    ...lengthsOf(series),
  }));
}
