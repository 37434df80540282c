import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, ReactNode>;
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons drawn as one bar. */
export function Segments<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  const bar = useRef<HTMLDivElement>(null);
  const place = Object.keys(options).indexOf(value);
  // On a phone the bar scrolls.
  useEffect(() => {
    const chosen = bar.current?.children[place] as HTMLElement | undefined;
    if (chosen) bar.current?.scrollTo({ left: chosen.offsetLeft - (bar.current.clientWidth - chosen.offsetWidth) / 2 });
  }, [place]);
  return (
    <div ref={bar} className="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{options[option]}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {(Object.keys(options) as Value[]).map((option) => (
          <option key={option} value={option}>
            {options[option]}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange(checked: boolean): void }): ReactNode {
  return (
    <label className="field">
      <input type="checkbox" checked={props.checked} onChange={(event) => props.onChange(event.target.checked)} />
      {props.label}
    </label>
  );
}

interface PagerProps {
  noun: string;
  index: number;
  count: number;
  onChange(index: number): void;
}

export function Pager({ noun, index, count, onChange }: PagerProps): ReactNode {
  if (count < 2) return null;
  const step = (by: number): void => onChange((index + by + count) % count);
  return (
    <div className="field">
      <button type="button" className="button" aria-label={`Previous ${noun}`} onClick={() => step(-1)}>
        <ChevronLeft />
      </button>
      <span role="status">{`${noun} ${(index + 1).toLocaleString("en")} of ${count.toLocaleString("en")}`}</span>
      <button type="button" className="button" aria-label={`Next ${noun}`} onClick={() => step(1)}>
        <ChevronRight />
      </button>
    </div>
  );
}
