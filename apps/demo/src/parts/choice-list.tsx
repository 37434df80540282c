import { type AriaAttributes, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type ListRange, Virtuoso, type VirtuosoHandle } from "react-virtuoso";

interface Props {
  label: string;
  role?: "listbox" | "tree";
  count: number;
  /** -1 for none. */
  chosen: number;
  onChoose(index: number): void;
  /** For the keys that do not move the choice. */
  onKey?(event: KeyboardEvent): void;
  row(index: number): ReactNode;
  rowState?(index: number): AriaAttributes;
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -12,
  PageDown: 12,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
  Enter: 0,
};

/** A virtual list with one tab stop, in which a click or the arrow keys choose a row. */
export function ChoiceList({
  label,
  role = "listbox",
  count,
  chosen,
  onChoose,
  onKey,
  row,
  rowState,
}: Props): ReactNode {
  const id = useId();
  const list = useRef<VirtuosoHandle>(null);
  const [firstShown] = useState(Math.max(0, chosen));
  const [drawn, setDrawn] = useState<ListRange>({ startIndex: 0, endIndex: -1 });
  useEffect(() => {
    if (chosen >= 0) list.current?.scrollIntoView({ index: chosen });
  }, [chosen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key in STEPS) {
      event.preventDefault();
      onChoose(Math.max(0, Math.min(count - 1, chosen + STEPS[event.key])));
    } else onKey?.(event);
  };
  const item = (index: number): ReactNode => {
    const semantics = {
      role: role === "tree" ? "treeitem" : "option",
      "aria-selected": index === chosen,
      onClick: () => onChoose(index),
      ...(role === "tree" ? rowState?.(index) : { "aria-posinset": index + 1, "aria-setsize": count }),
    };
    return (
      <div id={`${id}-${index}`} className="row" {...semantics}>
        {index < count && row(index)}
      </div>
    );
  };
  return (
    <Virtuoso
      ref={list}
      className="choice-list"
      role={role}
      aria-label={label}
      aria-activedescendant={chosen >= drawn.startIndex && chosen <= drawn.endIndex ? `${id}-${chosen}` : undefined}
      totalCount={count}
      initialTopMostItemIndex={Math.min(firstShown, Math.max(0, count - 1))}
      rangeChanged={setDrawn}
      onKeyDown={onKeyDown}
      itemContent={item}
    />
  );
}
