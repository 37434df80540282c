import type { ReactNode } from "react";

interface Props {
  name: string;
  attributes?: [string, string][];
  isEnd?: boolean;
}

/** A tag, in the editor's colours. */
export function TagText({ name, attributes = [], isEnd }: Props): ReactNode {
  return (
    <span className="clipped muted">
      {isEnd ? "</" : "<"}
      <span className="code-tag">{name}</span>
      {attributes.map(([attribute, value]) => (
        <span key={attribute}>
          <span className="code-name"> {attribute}</span>=<span className="code-value">"{value}"</span>
        </span>
      ))}
      {">"}
    </span>
  );
}
