import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lacks } from "@tagmill/testing";
import { scratch, serve } from "@tagmill/testing/temporary";
import { parse } from "@tagmill/tree";
import { describe, expect, onTestFinished, test } from "vitest";
import { EXAMPLES, jsonLines, start, tagmill, until } from "../../../test/run.js";

const SNAPSHOT = join(EXAMPLES, "layout.snapshot.json");
const PATIENT = ["--timeout", "100000"];
const NO_BROWSER = { env: { CHROME_PATH: "/no/such/browser" } };
const leaves = (block) => (block.children.length === 0 ? [block] : block.children.flatMap(leaves));
const pngSize = (path: string) => [16, 20].map((at) => readFileSync(path).readUInt32BE(at));
const servePage = (html: string) =>
  serve((_, response) => response.setHeader("content-type", "text/html; charset=utf-8").end(html));

async function listen(onSocket: (socket: Socket) => void, path?: string) {
  const server = createServer(onSocket);
  await once(path ? server.listen(path) : server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { server, address: path ?? `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

describe("without a browser", () => {
  test("segment divides a saved snapshot, however it was saved", async () => {
    const json = readFileSync(SNAPSHOT, "utf8");
    const cwd = scratch({ "my page.JSON": Buffer.from(`\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le") });
    const { stdout } = await tagmill(["segment", "my page.JSON", "--overlay", "b.svg"], { cwd, ...NO_BROWSER });
    const starts = JSON.parse(stdout).children[1].children.map(({ text }) => text.slice(0, 7));
    expect(starts).toEqual(["Harbour", "The tid", "Is your"]);
    expect(readFileSync(join(cwd, "b.svg"), "utf8")).toMatch(/^<svg /);
    expect((await tagmill(["segment", "-"], { input: json })).stdout).toBe(stdout);
  });

  test("a snapshot that is not JSON gets one line", async () => {
    const { stderr } = await tagmill(["segment", "-"], { input: '{"a":\n\nNaN\n}' });
    expect(stderr).toMatch(/^.*not valid JSON.*\n$/);
  });

  test.each([
    [["segment", "-"], "version 7"],
    [["segment", SNAPSHOT, "--granularity", "11"], "from 1 to 10"],
    [["select", "p", "--wait-for", "p"], "--wait-for is for the browser; add --render"],
    [["render", "none.html"], "none.html: no such file"],
    [["render", "http://127.0.0.1/", "--viewport", "wide"], "WIDTHxHEIGHT"],
    [["render", "http://127.0.0.1/", "--send", "9000"], "HOST:PORT"],
    [["render", "http://127.0.0.1/"], "apt-get install chromium"],
    [["extract", "--render", "http://127.0.0.1/"], "apt-get install chromium"],
  ])("%j fails with its cause", async (words, message) => {
    const input = '{"format":"tagmill-snapshot","version":7}';
    expect(await tagmill(words, { input, ...NO_BROWSER })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test.each(["TCP", "Unix"])("--send writes the result to a %s socket, and closes", async (kind) => {
    const chunks: Buffer[] = [];
    const path = kind === "Unix" ? join(scratch(), "s") : undefined;
    const { address } = await listen((socket) => socket.on("data", (chunk) => chunks.push(chunk)), path);
    expect(await tagmill(["render", SNAPSHOT, "--send", address])).toMatchObject({ code: 0, stdout: "" });
    expect(Buffer.concat(chunks).toString()).toBe((await tagmill(["render", SNAPSHOT])).stdout);
  });

  test("--send fails on a refused or broken connection", async () => {
    const refusing = await listen(() => {});
    await once(refusing.server.close(), "close");
    const resetting = await listen((socket) => socket.once("data", () => socket.resetAndDestroy()));
    const hangingUp = await listen((socket) => socket.destroy());
    for (const { address } of [refusing, resetting, hangingUp]) {
      const { code, stderr } = await tagmill(["render", SNAPSHOT, "--send", address]);
      expect([code, stderr]).toEqual([2, expect.stringContaining(`cannot send to ${address}`)]);
    }
  });

  test("--send times out on a listener that does not read", async () => {
    const saved = JSON.parse(readFileSync(SNAPSHOT, "utf8"));
    saved.nodes.push({ parent: -1, type: "comment", data: "x".repeat(5_000_000) });
    const { address } = await listen((socket) => socket.pause().unref(), join(scratch(), "s"));
    const words = ["render", "-", "--send", address, "--timeout", "1000"];
    expect((await tagmill(words, { input: JSON.stringify(saved) })).code).toBe(3);
  });
});

describe.skipIf(lacks("chromium"))("with Chromium", () => {
  test("render writes annotated HTML and a screenshot", async () => {
    const cwd = scratch();
    const url = await serve((request, response) =>
      response
        .setHeader("content-type", "text/html")
        .end(`<!doctype html><body style="margin:0"><script>setTimeout(() =>
        document.body.innerHTML = '<div id=late style="height:900px;color:red">${request.headers["x-token"]}</div>', 800)</script>`),
    );
    const options = ["--wait-for", "#late", "--viewport", "500x400", "-H", "X-Token: abc", "--screenshot", "s.png"];
    const { stdout, stderr } = await tagmill(["render", url, ...options, ...PATIENT], { cwd });
    expect(stderr).toBe("");
    expect(parse(stdout).getElementById("late").outerHTML).toMatch(
      /data-tm-box="0,0,500,900" data-tm-color="rgb\(255, 0, 0\)" data-tm-background="rgb\(255, 255, 255\)" data-tm-font=".+">abc</,
    );
    expect(pngSize(join(cwd, "s.png"))).toEqual([500, 900]);
  });

  test("render saves a compressed file's snapshot, and segment draws its blocks", async () => {
    const cwd = scratch({ "a page.html.gz": gzipSync(readFileSync(join(EXAMPLES, "layout.html"))) });
    await tagmill(["render", "a page.html.gz", "-o", "page.json", ...PATIENT], { cwd });
    const { stdout } = await tagmill(["segment", "page.json", "--overlay", "blocks.png", ...PATIENT], { cwd });
    const root = JSON.parse(stdout);
    expect(leaves(root).some(({ text }) => text.startsWith("Comments"))).toBe(true);
    expect(pngSize(join(cwd, "blocks.png"))).toEqual([root.box.width, root.box.height]);
  });

  test("a timeout has exit code 3, and an HTTP error 2", async () => {
    const spinning = await servePage("<script>for (;;);</script>");
    for (const words of [["render"], ["extract", "--render"]]) {
      expect(await tagmill([...words, spinning, "--timeout", "2500"])).toMatchObject({ code: 3, stdout: "" });
    }
    const missing = await serve((_, response) => response.writeHead(404).end("gone"));
    expect(await tagmill(["render", missing, ...PATIENT])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("HTTP 404"),
    });
  });

  test("Ctrl-C leaves no profile behind", async () => {
    let isAsked = false;
    const url = await serve(() => {
      isAsked = true;
    });
    const TMPDIR = scratch();
    const { child, ended } = start(["render", url, ...PATIENT], { env: { TMPDIR } });
    await until(() => isAsked);
    const profiles = () => readdirSync(TMPDIR).filter((name) => /^tagmill-\w{6}$/.test(name));
    expect(profiles()).toHaveLength(1);
    child.kill("SIGINT");
    expect((await ended).code).not.toBe(0);
    await until(() => profiles().length === 0);
  });

  test("--render reads a batch after its scripts have run, and goes on past a page that fails", async () => {
    const url = await serve((request, response) =>
      response
        .writeHead(request.url === "/bad" ? 500 : 200, { "content-type": "text/html" })
        .end(
          '<body><script>document.write("<p>The page at " + location.pathname + " was written by a script.</p>")</script>',
        ),
    );
    const urls = ["/a", "/bad", "/b"].map((path) => url + path);
    const { stdout, code } = await tagmill(["extract", "--render", "--format", "json", ...urls, ...PATIENT]);
    expect(code).toBe(4);
    expect(jsonLines(stdout).map(({ text, error }) => error ?? text)).toEqual([
      "The page at /a was written by a script.",
      expect.stringContaining("HTTP 500"),
      "The page at /b was written by a script.",
    ]);
  });

  test("--render reads standard input, which has no address, but not an archive", async () => {
    const words = ["select", "a", "-a", "href", "--absolute", "--render", ...PATIENT];
    const input = "<body><script>document.write('<a href=/made>a</a>')</script>";
    expect(await tagmill(words, { input })).toMatchObject({ code: 0, stdout: "/made\n" });
    const inBatch = await tagmill([...words, "-", join(import.meta.dirname, "fixtures/twin-columns.html")], { input });
    expect(inBatch).toMatchObject({ code: 0, stdout: expect.stringContaining(":/made\n") });
    expect((await tagmill(words, { input: "WARC/1.1\r\nWARC-Type: response" })).stderr).toContain("cannot be rendered");
  });

  test("--render drops an advertisement column that only layout gives away", async () => {
    const page = join(import.meta.dirname, "fixtures/twin-columns.html");
    const { stdout } = await tagmill(["extract", "--render", "--format", "text", page, ...PATIENT]);
    for (const words of ["The ferry returned", "timetable"]) expect(stdout).toContain(words);
    for (const words of ["mattress", "kitchen", "orchard", "never shown"]) expect(stdout).not.toContain(words);
  });
});
