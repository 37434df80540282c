import type { LineIndex } from "@tagmill/tokenizer";
import { detach } from "@tagmill/tokenizer/internal";

export type RepairCode =
  | "content-after-body"
  | "crossed-elements"
  | "dropped-text"
  | "end-tag-for-void-element"
  | "invalid-markup"
  | "merged-attributes"
  | "mismatched-heading"
  | "missing-end-tag"
  | "missing-start-tag"
  | "moved-out-of-table"
  | "moved-to-head"
  | "omitted-end-tag"
  | "renamed-element"
  | "reopened-element"
  | "self-closed-element"
  | "stray-doctype"
  | "stray-end-tag"
  | "stray-start-tag"
  | "unfinished-comment"
  | "unfinished-markup";

/** One thing that a policy did to broken HTML. */
export interface Repair {
  /** Stable, for programs; the message may be reworded. */
  code: RepairCode;
  /** The name of the element concerned, or null for text, comments and the like. */
  element: string | null;
  line: number;
  column: number;
  offset: number;
  message: string;
}

/** Exists only when someone listens, so `log?.add(…)` builds no sentence otherwise. */
export class RepairLog {
  constructor(
    private readonly lines: Pick<LineIndex, "position">,
    private readonly listener: (repair: Repair) => void,
  ) {}

  add(code: RepairCode, element: string | null, offset: number, message: string): void {
    this.listener({ code, element, ...this.lines.position(offset), offset, message: detach(message) });
  }

  /** An offset as `line:column`. */
  place(offset: number): string {
    const { line, column } = this.lines.position(offset);
    return `${line}:${column}`;
  }

  /** The subject of a sentence about an element: "`<i>` opened at 3:5". */
  opened(element: string, offset: number): string {
    return `\`<${element}>\` opened at ${this.place(offset)}`;
  }
}
