import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { Segments } from "../../parts/controls.js";
import type { PlacedValue } from "../../tasks/learn.js";
import type { Clicked } from "./page-preview.js";

interface Props {
  clicked: Clicked;
  takenNames: string[];
  isBusy: boolean;
  /** Null to give up. */
  onClick(clicked: Clicked | null): void;
  onName(value: PlacedValue): void;
}

/** What a click can mean: the element's text, its picture, or the link around it. */
function offersOf({ page, element }: Clicked): Record<string, PlacedValue> {
  const line = page.lineOf(element).filter(({ span }) => span !== null);
  const [own] = line;
  const link = line.find((node) => node.link);
  const text = element.innerText.replace(/\s+/g, " ").trim();
  const name = line.slice(0, 3).find((node) => node.name)?.name ?? "text";
  return {
    ...(own?.span && text && { Text: { name, text, span: own.span } }),
    ...(own?.span && own.image && { Image: { name: "image", text: own.image, span: own.span } }),
    ...(link?.span && link.link && { Link: { name: "url", text: link.link, span: link.span } }),
  };
}

function unusedName(name: string, taken: string[]): string {
  let unused = name;
  for (let count = 2; taken.includes(unused); count++) unused = `${name}${count}`;
  return unused;
}

export function NamingForm({ clicked, takenNames, isBusy, onClick, onName }: Props): ReactNode {
  const offers = offersOf(clicked);
  const kinds = Object.keys(offers);
  const [draft, setDraft] = useState<{ clicked: Clicked; kind?: string; name?: string; text?: string }>({ clicked });
  if (draft.clicked !== clicked) setDraft({ clicked });
  const kind = draft.kind ?? kinds[0];
  const offer = offers[kind];
  const nameBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!clicked) return;
    nameBox.current?.focus();
    nameBox.current?.select();
  }, [clicked]);

  if (!offer) return <p className="naming muted">There is no value here. Click a text, a link or a picture.</p>;
  const { name = unusedName(offer.name, takenNames), text = offer.text } = draft;
  const { page, element } = clicked;
  const around = element.parentElement;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isBusy) onName({ name: name.trim(), text, span: offer.span });
  };
  return (
    <form
      className="naming"
      aria-label="Name the value"
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onClick(null)}
    >
      <label className="field">
        Name
        <input
          ref={nameBox}
          type="text"
          required
          pattern=".*\S.*"
          autoCapitalize="off"
          spellCheck={false}
          value={name}
          onChange={({ target }) => setDraft({ ...draft, name: target.value })}
        />
      </label>
      <label className="field naming-value">
        Value
        <input
          type="text"
          required
          dir="auto"
          value={text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
      </label>
      {kinds.length > 1 && (
        <Segments
          label="What to read"
          options={Object.fromEntries(kinds.map((one) => [one, one]))}
          value={kind}
          onChange={(next) => setDraft({ clicked, name: draft.name, kind: next })}
        />
      )}
      {around && page.lineOf(around).length > 2 && (
        <button
          type="button"
          className="button"
          title="Take the element around this one"
          onClick={() => onClick({ page, element: around })}
        >
          Wider
        </button>
      )}
      <button type="submit" className="button primary">
        {isBusy ? "Learning…" : takenNames.includes(name.trim()) ? "Replace field" : "Add field"}
      </button>
      <button type="button" className="button" onClick={() => onClick(null)}>
        Cancel
      </button>
    </form>
  );
}
