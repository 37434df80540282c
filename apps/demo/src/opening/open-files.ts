import { runErrand } from "../engine/runner.js";
import type { EncodingChoice } from "../tasks/open-file.js";
import { complain, notice } from "../workspace/notices.js";
import { readSavedForm, WorkspaceError } from "../workspace/saved-form.js";
import { Signal } from "../workspace/signal.js";
import { currentWorkspace, replacePage, replaceWorkspace } from "../workspace/store.js";
import { withSettings } from "../workspace/workspace.js";

export interface EncodingQuestion {
  name: string;
  bytes: Blob;
  choices: EncodingChoice[];
  /** False if the visitor asked to change an encoding that the file had settled. */
  isInDoubt: boolean;
}

export const encodingQuestion = new Signal<EncodingQuestion | null>(null);

/** Opens a page, a saved workspace or a snapshot, whichever the bytes are. */
export async function openBytes(
  name: string,
  file: Blob,
  options: { encoding?: string; asks?: boolean } = {},
): Promise<void> {
  notice.set(null);
  const { result: opened, failure } = await runErrand("openFile", { file, ...options });
  const refuse = (reason: string): void => complain(`Cannot open ${name}: ${reason.replace(/\.$/, "")}.`);
  const done = `Opened ${name}.`;
  if (failure) return refuse(failure.message);
  if (opened.kind === "question") return encodingQuestion.set({ ...opened, name, isInDoubt: !options.asks });
  if (opened.kind === "page")
    return replacePage(opened.text, { name, file: { bytes: opened.bytes, encoding: opened.encoding } }, done);
  if (opened.kind === "snapshot") {
    const next = withSettings(currentWorkspace(), "layout", { snapshot: { name, json: opened.json } });
    return replaceWorkspace({ ...next, view: "layout" }, done);
  }
  try {
    replaceWorkspace(readSavedForm(opened.saved), done);
  } catch (error) {
    if (!(error instanceof WorkspaceError)) throw error;
    refuse(error.message);
  }
}

export function openFiles(files: File[]): void {
  if (files.length === 1) void openBytes(files[0].name, files[0]);
  else
    complain(
      `This page opens one file at a time, and these are ${files.length}. The tagmill command reads many at once.`,
    );
}
