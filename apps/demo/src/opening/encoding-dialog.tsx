import type { ReactNode } from "react";
import { Dialog } from "../parts/dialog.js";
import { useSignal } from "../workspace/signal.js";
import { encodingQuestion, openBytes } from "./open-files.js";

export function EncodingDialog(): ReactNode {
  const question = useSignal(encodingQuestion);
  if (!question) return null;
  const { name, bytes, choices, isInDoubt } = question;
  const close = (): void => encodingQuestion.set(null);
  const answer = (encoding: string): void => {
    close();
    void openBytes(name, bytes, { encoding });
  };
  const doubt = isInDoubt ? `${name} declares the wrong encoding, or none that can be guessed. ` : "";
  return (
    <Dialog title="Which one reads right?" about={`${doubt}Here is some of its text in each encoding.`} onClose={close}>
      <div className="encodings">
        {choices.map(({ encoding, usedFor, preview }) => (
          <button type="button" key={encoding} onClick={() => answer(encoding)}>
            <span>
              <strong className="mono">{encoding}</strong> <small className="muted">{usedFor}</small>
            </span>
            <span className="clipped">{preview}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
