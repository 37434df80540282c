import { type ChildProcess, spawn } from "node:child_process";

/** Reads the browser's process id from its input, and acts when that ends, as it does however the caller dies. */
const PROGRAM = `
const { rmSync } = require("node:fs");
let pid = "";
process.stdin.on("data", (chunk) => (pid += chunk)).on("close", () => {
  try {
    if (pid) process.kill(process.platform === "win32" ? +pid : -pid, "SIGKILL");
  } catch {}
  // A process that is still dying can write to the profile again.
  for (const wait of [0, 200, 1000]) {
    setTimeout(() => rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 }), wait);
  }
});`;

/** A small process that ends the browser and removes its folder if this one is killed before it can. */
export class Janitor {
  private readonly child: ChildProcess;

  constructor(folder: string) {
    this.child = spawn(process.execPath, ["-e", PROGRAM, folder], {
      // Out of the caller's process group, so that Ctrl-C does not reach it.
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
      env: { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" },
      windowsHide: true,
    });
    // Rendering and an orderly close both work without it.
    this.child.on("error", () => {}).stdin?.on("error", () => {});
  }

  watch(pid: number): void {
    this.child.stdin?.write(String(pid));
  }

  dismiss(): void {
    this.child.kill("SIGKILL");
  }
}
