import { homedir } from "node:os";
import { join } from "node:path";
import which from "which";
import { BrowserError } from "../errors.js";

const COMMANDS = "chromium chromium-browser google-chrome google-chrome-stable chrome microsoft-edge msedge".split(" ");
const HOW_TO_INSTALL =
  "install Chromium, Chrome or Edge (Debian: `apt-get install chromium`; macOS: `brew install --cask google-chrome`; " +
  "Windows: `winget install Google.Chrome`), or set CHROME_PATH to the browser's program";

function installPlaces(): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome", "Microsoft Edge"].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (process.platform === "win32") {
    const programs = [
      "Chromium/Application/chrome.exe",
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    const folders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((name) => process.env[name] ?? []);
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/** The path of the user's Chromium, Chrome or Edge. One that is named and missing is an error, never replaced by another. */
export function findBrowser(named: string | undefined = process.env.CHROME_PATH): string {
  for (const candidate of named ? [named] : [...COMMANDS, ...installPlaces()]) {
    const path = which.sync(candidate, { nothrow: true });
    if (path !== null) return path;
  }
  throw new BrowserError(`${named ? `there is no browser at ${named}` : "no browser was found"}; ${HOW_TO_INSTALL}`);
}
