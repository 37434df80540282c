import { Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Outcome } from "../engine/protocol.js";
import { complain, tell } from "./notices.js";

const KEPT_FOR_SAVING_MS = 60_000;

interface DownloadProps {
  label: string;
  fileName: string;
  make(): Promise<Outcome<Blob> | null>;
}

export function DownloadButton({ label, fileName, make }: DownloadProps): ReactNode {
  const save = async (): Promise<void> => {
    const outcome = await make();
    if (outcome?.failure) complain(outcome.failure.message);
    if (!outcome?.result) return;
    const href = URL.createObjectURL(outcome.result);
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING_MS);
  };
  return (
    <button type="button" className="button" aria-label={`Download ${label}`} onClick={save}>
      <Download />
      {label}
    </button>
  );
}

export async function copyText(text: string, done: string, refused: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(done);
  } catch {
    complain(refused);
  }
}

export function CopyButton({ text }: { text: string }): ReactNode {
  const copy = (): Promise<void> =>
    copyText(text, "Copied.", "The browser did not allow copying. Select the text instead.");
  return (
    <button type="button" className="button" aria-label="Copy" onClick={copy}>
      <Copy />
      <span className="wide-only">Copy</span>
    </button>
  );
}
