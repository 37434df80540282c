import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, Renderer, render } from "@tagmill/renderer";
import { lacks } from "@tagmill/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Site, startSite } from "./site.js";

test("a missing browser is an error that says how to get one", async () => {
  await expect(render("http://127.0.0.1/", { executablePath: "/no/such/browser" })).rejects.toMatchObject({
    name: "BrowserError",
    message: expect.stringContaining("apt-get install chromium"),
  });
});

test.each([{ timeout: 0 }, { timeout: 2 ** 31 }, { delay: -1 }, { viewport: { width: 0, height: 9 } }])(
  "%j is refused",
  (options) => expect(render("http://127.0.0.1/", options)).rejects.toThrow(RangeError),
);

describe.skipIf(lacks("chromium"))("the browser", () => {
  let site: Site;
  let scratch: string;
  /** Every process of a browser has its profile's path among its arguments, and the profile is in `scratch`. */
  const processes = () =>
    execFileSync("ps", ["-axww", "-o", "pid=,args="], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(`${scratch}/`));
  const expectNothingLeft = () =>
    vi.waitFor(() => expect([processes(), readdirSync(scratch)]).toEqual([[], []]), { timeout: 20_000, interval: 200 });
  beforeEach(async () => {
    site = await startSite();
    scratch = mkdtempSync(join(tmpdir(), "t-"));
    vi.stubEnv("TMPDIR", scratch);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    site.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  test("is gone after success, and after a timeout at any stage", async () => {
    await render(site.add("<p>"), { timeout: 100_000 });
    await expectNothingLeft();
    for (const timeout of [1, 100, 2500]) {
      await expect(render(site.add("<script>for(;;);</script>"), { timeout })).rejects.toMatchObject({
        name: "TimeoutError",
      });
      await expectNothingLeft();
    }
  });

  test.each(["SIGINT", "SIGKILL"])("is gone after its caller gets %s", async (signal) => {
    const { promise: isSpinning, resolve } = withResolvers();
    const url = site.add(
      `<script>navigator.sendBeacon("${site.add(resolve)}"); setTimeout(() => { for(;;); }, 50)</script>`,
    );
    const program = `import { render } from "@tagmill/renderer"; await render("${url}", { timeout: 100000, delay: 90000 })`;
    const caller = spawn(process.execPath, ["--input-type=module", "-e", program], { cwd: import.meta.dirname });
    await isSpinning;
    expect(processes().length).toBeGreaterThan(2);
    caller.kill(signal as NodeJS.Signals);
    expect((await once(caller, "exit"))[1]).toBe(signal);
    await expectNothingLeft();
  });

  test("reports a crashed tab or browser, and goes on with the next page", async () => {
    const renderer = new Renderer({ timeout: 100_000 });
    const crashing = (isVictim: (line: string) => boolean) => {
      const crash = site.add(() => {
        for (const line of processes().filter(isVictim)) process.kill(Number.parseInt(line, 10), "SIGKILL");
      });
      return renderer.render(site.add(`<img src="${crash}">`));
    };
    try {
      await expect(crashing((line) => line.includes("--type=renderer"))).rejects.toThrow("tab crashed");
      const isBrowser = (line: string) => line.includes("--remote-debugging-pipe") && !line.includes("--type=");
      await expect(crashing(isBrowser)).rejects.toMatchObject({ name: "BrowserError" });
      expect((await renderer.render(site.add("again"))).body.innerText).toBe("again");
    } finally {
      await renderer.close();
    }
    await expectNothingLeft();
  });

  test("does the pages under way again when the browser is killed", async () => {
    const renderer = new Renderer({ timeout: 100_000, settle: 0 });
    let requests = 0;
    const image = site.add((response) => {
      if (++requests > 3) response.end();
      if (requests !== 3) return;
      const browser = processes().find((line) => line.includes("--remote-debugging-pipe") && !line.includes("--type="));
      process.kill(Number.parseInt(browser, 10), "SIGKILL");
    });
    try {
      const pages = ["a", "b", "c"].map((text) => renderer.render(site.add(`${text}<img src="${image}?${text}">`)));
      expect((await Promise.all(pages)).map((page) => page.body.innerText)).toEqual(["a", "b", "c"]);
    } finally {
      await renderer.close();
    }
    await expectNothingLeft();
  });

  test("connects to nothing but the page's server", async () => {
    const [wrapper, log] = [join(scratch, "browser"), join(scratch, "net.json")];
    writeFileSync(wrapper, `#!/bin/sh\nexec "${findBrowser()}" --log-net-log="${log}" "$@"\n`, { mode: 0o755 });
    // The log is written in batches, which these requests fill.
    const form = `<form><input name=email><input name=address><input type=password></form>
      <script>setTimeout(() => { for (let n = 0; n < 50; n++) fetch("/?" + n) }, 2000)</script>`;
    await render(site.add(form), { executablePath: wrapper, delay: 3000, timeout: 100_000 });
    const text = readFileSync(log, "utf8");
    const connections = [...text.matchAll(/"address_list":\["([^"]+)"/g)].map((match) => `http://${match[1]}`);
    const lookUps = [...text.matchAll(/"host":"(?:\w+:\/\/)?([^":]+)/g)].map((match) => match[1]);
    expect(new Set(connections)).toEqual(new Set([site.origin]));
    expect(lookUps.filter((host) => !/^(?:127\.0\.0\.1|~notfound|offline\.invalid)$/i.test(host))).toEqual([]);
  });
});

function withResolvers() {
  let resolve: (value: unknown) => void;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
