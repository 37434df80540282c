import type { ReactNode } from "react";
import { itemAt, type PlacedList, spanAt } from "../tasks/packed-list.js";
import type { Span } from "../tasks/spans.js";
import { ChoiceList } from "./choice-list.js";
import { useChosenRow } from "./choosing.js";

interface Props<Item> {
  label: string;
  items: PlacedList<Item>;
  row(item: Item, span: Span | null): ReactNode;
  wholeText?(item: Item): string;
}

/** A list of things that each have a place in the source. */
export function SourceList<Item>({ label, items, row, wholeText }: Props<Item>): ReactNode {
  const [chosen, choose] = useChosenRow(label, items);
  const at = (index: number): Item => itemAt(items, index) as Item;
  return (
    <ChoiceList
      label={label}
      count={items.length}
      chosen={chosen}
      onChoose={choose}
      row={(index) => row(at(index), spanAt(items, index))}
      wholeText={wholeText && ((index) => wholeText(at(index)))}
    />
  );
}
