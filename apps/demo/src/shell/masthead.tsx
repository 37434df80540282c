import { Link, Moon, ShieldCheck, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";

function ThemeButton(): ReactNode {
  const [isDark, setIsDark] = useState(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const toggle = (): void => {
    document.documentElement.dataset.theme = isDark ? "light" : "dark";
    setIsDark(!isDark);
  };
  return (
    <button type="button" className="button" aria-label={`Use the ${isDark ? "light" : "dark"} theme`} onClick={toggle}>
      {isDark ? <Sun /> : <Moon />}
    </button>
  );
}

export function Masthead({ onCopyLink }: { onCopyLink(): void }): ReactNode {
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
      <button type="button" className="button" onClick={onCopyLink}>
        <Link />
        Copy link
      </button>
      <ThemeButton />
    </header>
  );
}
