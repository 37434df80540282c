import { type AriaAttributes, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type ListRange, Virtuoso, type VirtuosoHandle } from "react-virtuoso";
import { useSection } from "./sections.js";
import { WholeValueButton } from "./whole-value.js";

interface Props {
  label: string;
  role?: "listbox" | "tree";
  count: number;
  /** -1 for none. */
  chosen: number;
  onChoose(index: number): void;
  /** For the keys that do not move the choice. */
  onKey?(event: KeyboardEvent): void;
  /** `drawn` are the rows that are in view. */
  row(index: number, drawn: ListRange): ReactNode;
  rowState?(index: number): AriaAttributes;
  /** All that a row would say if it had the room. */
  wholeText?(index: number): string;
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
export function ChoiceList(props: Props): ReactNode {
  const { label, role = "listbox", count, chosen, onChoose, onKey, row, rowState, wholeText } = props;
  const id = useId();
  const list = useRef<VirtuosoHandle>(null);
  const { first, length, pager } = useSection(count, chosen);
  const place = chosen >= first && chosen < first + length ? chosen - first : -1;
  const [firstShown] = useState(Math.max(0, place));
  const [range, setRange] = useState<ListRange>({ startIndex: 0, endIndex: -1 });
  const drawn = { startIndex: first + range.startIndex, endIndex: first + range.endIndex };
  const shownFirst = useRef(first);
  useEffect(() => {
    if (place >= 0) list.current?.scrollIntoView({ index: place });
    else if (shownFirst.current !== first) list.current?.scrollTo({ top: 0 });
    shownFirst.current = first;
  }, [place, first]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key in STEPS) {
      event.preventDefault();
      onChoose(Math.max(0, Math.min(count - 1, (place < 0 ? first - 1 : chosen) + STEPS[event.key])));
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
        {index < count && row(index, drawn)}
      </div>
    );
  };
  return (
    <>
      <div className="list-holder">
        <Virtuoso
          ref={list}
          className="choice-list"
          role={role}
          aria-label={label}
          aria-activedescendant={chosen >= drawn.startIndex && chosen <= drawn.endIndex ? `${id}-${chosen}` : undefined}
          totalCount={length}
          initialTopMostItemIndex={Math.min(firstShown, Math.max(0, length - 1))}
          rangeChanged={setRange}
          onKeyDown={onKeyDown}
          itemContent={(index) => item(first + index)}
        />
        {chosen >= 0 && wholeText && <WholeValueButton name="the chosen row" text={wholeText(chosen)} hasLabel />}
      </div>
      {pager}
    </>
  );
}
