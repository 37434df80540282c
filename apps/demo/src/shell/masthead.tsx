import { Link, Moon, Save, ShieldCheck, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { copyText, download } from "../parts/exports.js";
import { makeLink } from "../workspace/address.js";
import { complain, tell } from "../workspace/notices.js";
import { workspaceFile } from "../workspace/saved-form.js";
import { useSignal } from "../workspace/signal.js";
import { currentWorkspace } from "../workspace/store.js";
import { setTheme, theme } from "./theme.js";

function save(): void {
  download("tagmill-workspace.json", workspaceFile(currentWorkspace()));
  tell("Saved the page, the queries and the options. Open or drop the file here to go on.");
}

function copyLink(): void {
  const link = makeLink();
  if (link === null) {
    complain("This is too large for a link, but it can be sent as a file.", { label: "Save as a file", perform: save });
    return;
  }
  void copyText(
    link,
    "Link copied. Your work is in the link itself; nothing was uploaded.",
    "The browser did not allow copying. The link is in the address bar.",
  );
}

function ThemeButton(): ReactNode {
  const other = useSignal(theme) === "dark" ? "light" : "dark";
  return (
    <button type="button" className="button" aria-label={`Use the ${other} theme`} onClick={() => setTheme(other)}>
      {other === "light" ? <Sun /> : <Moon />}
    </button>
  );
}

export function Masthead(): ReactNode {
  return (
    <header className="masthead">
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="8" />
          <path d="M13 9l-7 7 7 7M18 10.5h8M16 16h10M18 21.5h5" />
        </svg>
        Tagmill
      </h1>
      <p className="tagline">Turns real-world HTML into trees, typed data and clean text.</p>
      <p className="promise">
        <ShieldCheck />
        Runs in your browser. Nothing is uploaded.
      </p>
      <button
        type="button"
        className="button"
        aria-label="Save the workspace"
        title="Save the workspace as a file"
        onClick={save}
      >
        <Save />
        <span className="wide-only">Save</span>
      </button>
      <button type="button" className="button" onClick={copyLink}>
        <Link />
        Copy link
      </button>
      <ThemeButton />
    </header>
  );
}
