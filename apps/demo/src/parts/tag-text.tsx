import type { ReactNode } from "react";
import { clip, excerpt } from "../tasks/excerpt.js";
import { counted } from "./counted.js";

interface Tag {
  name: string;
  attributes?: [string, string][];
  isEnd?: boolean;
  selfClosing?: boolean;
}

const MOST_ATTRIBUTES = 24;

/** A tag in the editor's colours. */
export function TagText({ name, attributes = [], isEnd, selfClosing }: Tag): ReactNode {
  const untold = attributes.length - MOST_ATTRIBUTES;
  return (
    <span className="clipped muted">
      {isEnd ? "</" : "<"}
      <span className="code-tag">{clip(name)}</span>
      {attributes.slice(0, MOST_ATTRIBUTES).map(([attribute, value]) => (
        <span key={attribute}>
          <span className="code-name"> {clip(attribute)}</span>=<span className="code-value">"{excerpt(value)}"</span>
        </span>
      ))}
      {untold > 0 && ` … and ${counted(untold, "more attribute")}`}
      {selfClosing ? "/>" : ">"}
    </span>
  );
}

/** With each attribute on a line of its own. */
export function wholeTag({ name, attributes = [], selfClosing }: Tag): string {
  const lines = attributes.map(([attribute, value]) => `\n  ${attribute}="${value}"`);
  return `<${name}${lines.join("")}${selfClosing ? "/>" : ">"}`;
}
