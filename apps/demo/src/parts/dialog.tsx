import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

interface Props {
  title: string;
  about?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, about, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <div className="dialog-head">
        <h2 id={titleId} className="clipped">
          {title}
        </h2>
        <button type="button" className="button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </button>
        {about && <div className="muted">{about}</div>}
      </div>
      {children}
    </dialog>
  );
}
