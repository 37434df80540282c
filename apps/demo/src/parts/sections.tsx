import { type ReactNode, useState } from "react";
import { Pager } from "./controls.js";

/** A browser cannot scroll a box of more than about 17 million pixels, so a longer list is shown a section at a time. */
const SECTION_LENGTH = 100_000;

interface Section {
  first: number;
  length: number;
  pager: ReactNode;
}

/** The section of a list to show, which follows the chosen row. */
export function useSection(count: number, chosen = -1): Section {
  const sectionOf = (row: number): number => Math.floor(Math.max(0, row) / SECTION_LENGTH);
  const [turned, setTurned] = useState({ chosen, index: sectionOf(chosen) });
  if (turned.chosen !== chosen) setTurned({ chosen, index: chosen < 0 ? turned.index : sectionOf(chosen) });
  const last = sectionOf(count - 1);
  const index = Math.min(turned.index, last);
  const first = index * SECTION_LENGTH;
  const length = Math.min(SECTION_LENGTH, count - first);
  const pager = last > 0 && (
    <div className="toolbar band">
      <span className="muted">{`Rows ${(first + 1).toLocaleString("en")} to ${(first + length).toLocaleString("en")}`}</span>
      <span className="spacer" />
      <Pager noun="section" index={index} count={last + 1} onChange={(next) => setTurned({ chosen, index: next })} />
    </div>
  );
  return { first, length, pager };
}
