import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { BrowserError, reasonOf } from "../errors.js";
import type { BrowserOptions } from "../options.js";
import { environmentProxy, parseProxy, proxyExceptions } from "../proxy.js";
import { answerWithin } from "../world/patience.js";
import { findBrowser } from "./find.js";
import { Janitor } from "./janitor.js";

/** A proxy whose name fails inside the browser, so that whatever is sent through it goes nowhere. */
const DEAD_END = "offline.invalid";

// Switches alone do not stop every update check and account look-up, and each browser has its own. So the browser
// as a whole has no network, and each page is given a route of its own.
const SWITCHES = [
  `--proxy-server=http://${DEAD_END}`,
  `--host-resolver-rules=MAP ${DEAD_END} ~NOTFOUND`,
  // These can ask through a page's route: the first would tell a server about the page's forms.
  `--autofill-server-url=http://${DEAD_END}/`,
  `--gaia-url=https://${DEAD_END}/`,
  `--component-updater=url-source=http://${DEAD_END}/`,
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-gpu",
];

const NOTICE_TIME = 1_000;

export const NO_ROUTE = { server: `http://${DEAD_END}` };

/** The way out for one page: through the given proxy, through the environment's, or direct. */
export function routeFor(url: URL, given?: string): BrowserContextOptions["proxy"] {
  const proxy = given === undefined ? environmentProxy(url) : parseProxy(given);
  if (proxy === undefined) return { ...NO_ROUTE, bypass: "*" };
  const { protocol, host, username, password } = proxy;
  const login = username && { username: decodeURIComponent(username), password: decodeURIComponent(password) };
  const bypass = given ? undefined : ["localhost", "127.0.0.1", "[::1]", ...proxyExceptions()].join(",");
  return { server: `${protocol}//${host}`, bypass, ...login };
}

/** One Chromium and the temporary folder that holds everything it writes. */
export class BrowserProcess {
  readonly ready: Promise<Browser>;
  private readonly stopping = new AbortController();
  private readonly folder: string;
  private readonly janitor: Janitor;
  private hasStarted = false;
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(options: BrowserOptions) {
    setMaxListeners(0, this.stopping.signal);
    const executablePath = findBrowser(options.executablePath);
    this.folder = mkdtempSync(join(tmpdir(), "tagmill-"));
    this.janitor = new Janitor(this.folder);
    process.on("exit", this.destroy);
    this.ready = this.launch(executablePath, options.sandbox !== false && process.getuid?.() !== 0);
    this.ready.then((browser) => browser.once("disconnected", this.destroy), this.destroy);
  }

  /** Aborted once the browser is gone. Calls that were under way then may never be answered. */
  get gone(): AbortSignal {
    return this.stopping.signal;
  }

  private get isStopped(): boolean {
    return this.gone.aborted;
  }

  /** Whether it ran, and is dead or dying. Its pages hear of that a moment before this process does. */
  async hasDied(): Promise<boolean> {
    if (!this.hasStarted) return false;
    const ping = this.ready.then(async (browser) => (await browser.newBrowserCDPSession()).detach());
    await answerWithin(NOTICE_TIME, Promise.race([ping.catch(() => this.exited), this.exited]));
    return this.isStopped;
  }

  /** Works at any moment, also while the browser starts or hangs. */
  async stop(): Promise<void> {
    this.destroy();
    await this.exited;
    this.removeFolder();
  }

  /** Nothing in the profile is worth an orderly shutdown, which a busy page could hold up. */
  private readonly destroy = (): void => {
    if (this.isStopped) return;
    this.stopping.abort(new BrowserError("the browser closed before the page was done"));
    process.off("exit", this.destroy);
    this.kill();
    this.removeFolder();
    void this.exited.then(() => this.janitor.dismiss());
  };

  private kill(): void {
    const pid = this.child?.pid;
    try {
      if (pid) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }

  private removeFolder(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 20 });
  }

  /** Playwright does not hand out its child process, but Node announces each one, just before it is spawned. */
  private readonly adopt = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!child.spawnargs.includes(`--user-data-dir=${join(this.folder, "profile")}`)) return;
      this.child = child;
      this.exited = new Promise((resolve) => child.once("exit", resolve));
      child.once("exit", () => this.hasStarted && this.destroy());
      this.janitor.watch(child.pid as number);
      if (this.isStopped) this.kill();
    });
  };

  private async launch(executablePath: string, sandbox: boolean): Promise<Browser> {
    const { chromium } = await import("playwright-core");
    const { folder } = this;
    subscribe("child_process", this.adopt);
    try {
      if (this.isStopped) throw new Error("it was closed");
      const context = await chromium.launchPersistentContext(join(folder, "profile"), {
        executablePath,
        chromiumSandbox: sandbox,
        args: SWITCHES,
        ignoreDefaultArgs: ["--disable-popup-blocking"],
        artifactsDir: join(folder, "artifacts"),
        env: { ...process.env, TMPDIR: folder, CHROME_CONFIG_HOME: folder },
        timeout: 0,
        // Signals belong to the program that uses this library.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
      this.hasStarted = true;
      return context.browser() as Browser;
    } catch (cause) {
      if (this.isStopped) this.removeFolder();
      throw new BrowserError(`${executablePath} would not start: ${explainFailure(cause, sandbox)}`, { cause });
    } finally {
      unsubscribe("child_process", this.adopt);
    }
  }
}

function explainFailure(error: unknown, sandbox: boolean): string {
  const complaints = stripVTControlCharacters(String(error)).match(/(?<=\]\[err\] ).+/g) ?? [];
  const reason = complaints.find((line) => /FATAL|sandbox/i.test(line)) ?? complaints.at(-1) ?? reasonOf(error);
  const advice = "; where Chromium's sandbox cannot work, as in many containers, pass --no-sandbox (sandbox: false)";
  return reason + (sandbox ? advice : "");
}
