import { Maximize2 } from "lucide-react";
import type { ReactNode } from "react";
import { PROSE, TextView } from "../editor/text-view.js";
import { Signal, useSignal } from "../workspace/signal.js";
import { counted } from "./counted.js";
import { Dialog } from "./dialog.js";
import { CopyButton } from "./exports.js";

/** Longer than this, a value may not fit its row on a phone. */
const LONG = 36;

/** The dialog is not inside a row, because a virtual list drops its rows. */
const shown = new Signal<{ name: string; text: string } | null>(null);

/** Opens a long value in full. Nothing for a short one. */
export function WholeValueButton({
  name,
  text,
  hasLabel,
}: {
  name: string;
  text: string;
  hasLabel?: boolean;
}): ReactNode {
  if (text.length <= LONG) return null;
  return (
    <button
      type="button"
      className={hasLabel ? "button" : "icon-button"}
      aria-label={`Show in full: ${name}`}
      onClick={() => shown.set({ name, text })}
    >
      <Maximize2 />
      {hasLabel && "Show in full"}
    </button>
  );
}

export function WholeValueDialog(): ReactNode {
  const value = useSignal(shown);
  if (!value) return null;
  const about = (
    <span className="field">
      <CopyButton text={value.text} /> {counted(value.text.length, "character")}
    </span>
  );
  return (
    <Dialog title={value.name} about={about} onClose={() => shown.set(null)}>
      <div className="whole-value">
        <TextView label="The whole value" text={value.text} extension={PROSE} />
      </div>
    </Dialog>
  );
}
