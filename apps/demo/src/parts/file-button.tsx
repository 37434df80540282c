import { FolderOpen } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";

export function FileButton({ label, onOpen }: { label: string; onOpen(file: File): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) onOpen(target.files[0]);
    // Or choosing the same file again would do nothing.
    target.value = "";
  };
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        <FolderOpen />
        {label}
      </button>
      <input ref={input} type="file" hidden aria-label={label} onChange={open} />
    </>
  );
}
