import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import type { EncodingChoice } from "../tasks/open-file.js";

export interface EncodingQuestion {
  file: File;
  choices: EncodingChoice[];
  /** False if the visitor asked to change an encoding that the file had settled. */
  isInDoubt: boolean;
}

interface Props {
  question: EncodingQuestion;
  onAnswer(encoding: string | null): void;
}

export function EncodingDialog({ question: { file, choices, isInDoubt }, onAnswer }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue || null)}
    >
      <div className="dialog-head">
        <h2 id={titleId}>Which one reads right?</h2>
        <button type="button" className="button" aria-label="Cancel" onClick={() => dialog.current?.close()}>
          <X />
        </button>
        <p>
          {isInDoubt && `${file.name} declares the wrong encoding, or none that can be guessed. `}
          Here is some of its text in each encoding.
        </p>
      </div>
      <div className="encodings">
        {choices.map(({ encoding, usedFor, preview }) => (
          <button type="button" key={encoding} onClick={() => dialog.current?.close(encoding)}>
            <span>
              <strong className="mono">{encoding}</strong> <small className="muted">{usedFor}</small>
            </span>
            <span className="clipped">{preview}</span>
          </button>
        ))}
      </div>
    </dialog>
  );
}
