import { type ReactNode, useState } from "react";
import { itemAt, type PackedList } from "../tasks/packed-list.js";
import { ChoiceList } from "./choice-list.js";

interface Props<Item> {
  label: string;
  items: PackedList<Item>;
  firstChosen?: number;
  /** Marks the item's place in the source. */
  reveal(item: Item): void;
  row(item: Item): ReactNode;
}

/** A list of things that each have a place in the source. */
export function SourceList<Item>({ label, items, firstChosen = -1, reveal, row }: Props<Item>): ReactNode {
  const [chosen, setChosen] = useState(firstChosen);
  const at = (index: number): Item => itemAt(items, index) as Item;
  const choose = (index: number): void => {
    setChosen(index);
    reveal(at(index));
  };
  return (
    <ChoiceList
      label={label}
      count={items.length}
      chosen={chosen < items.length ? chosen : -1}
      onChoose={choose}
      row={(index) => row(at(index))}
    />
  );
}
