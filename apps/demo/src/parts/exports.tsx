import { Copy, Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Outcome } from "../tasks/failure.js";
import type { RecordFormat } from "../tasks/record-files.js";
import { complain, tell } from "../workspace/notices.js";

const KEPT_FOR_SAVING_MS = 60_000;

interface DownloadProps {
  label: string;
  fileName: string;
  make(): Outcome<Blob> | Promise<Outcome<Blob>>;
}

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_SAVING_MS);
}

export function DownloadButton({ label, fileName, make }: DownloadProps): ReactNode {
  const save = async (): Promise<void> => {
    const { result, failure } = await make();
    if (failure) complain(failure.message);
    else download(fileName, result);
  };
  return (
    <button type="button" className="button" aria-label={`Download ${label}`} onClick={save}>
      <Download />
      {label}
    </button>
  );
}

/** A button each for CSV and JSON. */
export function RecordDownloads({
  name,
  make,
}: {
  name: string;
  make(format: RecordFormat): Promise<Outcome<Blob>>;
}): ReactNode {
  return (["csv", "json"] as const).map((format) => (
    <DownloadButton
      key={format}
      label={format.toUpperCase()}
      fileName={`${name}.${format}`}
      make={() => make(format)}
    />
  ));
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
