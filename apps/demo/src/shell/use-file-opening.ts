import { useEffect, useEffectEvent, useState } from "react";
import { fileRunner } from "../engine/runner.js";
import { complain, setNotice } from "../parts/notices.js";
import type { EncodingQuestion } from "./encoding-dialog.js";
import type { Workspace } from "./use-workspace.js";

const MOST_MEBIBYTES = 32;

export interface FileOpening {
  /** The snapshot of the Layout view; null for its sample. */
  snapshot: File | null;
  question: EncodingQuestion | null;
  isDragging: boolean;
  open(file: File, options?: { encoding?: string; asks?: boolean }): void;
  openSnapshot(file: File | null): void;
  answer(encoding: string | null): void;
}

function isTooLarge({ name, size }: File): boolean {
  if (size <= MOST_MEBIBYTES * 2 ** 20) return false;
  complain(
    `${name} is larger than the ${MOST_MEBIBYTES} MiB that this page opens. The tagmill command reads larger files.`,
  );
  return true;
}

/** Takes a file that is dropped anywhere, and returns whether one is being held over the page. */
function useDrop(onDrop: (file: File) => void): boolean {
  const [isDragging, setIsDragging] = useState(false);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Left alone, the browser would open the file as a page, and run it.
      event.preventDefault();
      setIsDragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}

export function useFileOpening({ load, view, setView }: Workspace): FileOpening {
  const [snapshot, setSnapshot] = useState<File | null>(null);
  const [question, setQuestion] = useState<EncodingQuestion | null>(null);

  const openSnapshot = (file: File | null): void => {
    if (file && isTooLarge(file)) return;
    setSnapshot(file);
    setView("layout");
  };
  const open: FileOpening["open"] = async (file, options = {}) => {
    setNotice(null);
    if (/\.json$/i.test(file.name)) return openSnapshot(file);
    if (isTooLarge(file)) return;
    const outcome = await fileRunner.run("openFile", { file, ...options });
    if (!outcome) return;
    if (outcome.failure) return complain(`Cannot open ${file.name}: ${outcome.failure.message}`);
    const opened = outcome.result;
    if ("choices" in opened) return setQuestion({ file, choices: opened.choices, isInDoubt: !options.asks });
    load(opened.text, { name: file.name, file: { file, encoding: opened.encoding } });
    if (view === "layout") setView("article");
  };
  const answer = (encoding: string | null): void => {
    setQuestion(null);
    if (question && encoding) open(question.file, { encoding });
  };
  return { snapshot, question, isDragging: useDrop(open), open, openSnapshot, answer };
}
