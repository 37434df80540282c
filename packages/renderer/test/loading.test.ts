import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Renderer, saveSnapshot } from "@tagmill/renderer";
import { lacks } from "@tagmill/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { crossSite, type Site, startSite } from "./site.js";

describe.skipIf(lacks("chromium"))("loading a page", () => {
  const renderer = new Renderer({ timeout: 100_000 });
  let site: Site;
  let folder: string;
  const textOf = async (url: string, options = {}) => (await renderer.render(url, options)).body.innerText;
  const redirect = (to: string) => site.add((response) => response.writeHead(302, { location: to }).end());
  const later = (code: string, wait: number) =>
    `<script>onload = () => setTimeout(() => { ${code} }, ${wait})</script>`;
  beforeAll(async () => {
    site = await startSite();
    folder = mkdtempSync(join(tmpdir(), "saved pages "));
    mkdirSync(join(folder, "pages"));
    writeFileSync(join(folder, "private.txt"), "private");
    await renderer.render(site.add("warm"), { settle: 0 });
  });
  afterAll(async () => {
    await renderer.close();
    site.close();
    rmSync(folder, { recursive: true });
  });

  test("waits for content that comes after the load event", async () => {
    const slow = site.add((response) => setTimeout(() => response.end("comments"), 900));
    const url = site.add(
      `<body>${later(`fetch("${slow}").then((r) => r.text()).then((t) => document.body.append(t))`, 100)}`,
    );
    expect(await textOf(url, { settle: 30_000 })).toBe("comments");
  });

  test.each([
    ["labelled by its header", { "content-type": "text/html; charset=utf-8" }, "<p>é"],
    ["labelled by a meta element", { "content-type": "text/html" }, "<!-- x --><meta charset=utf-8><p>é"],
    ["that has no label", { "content-type": "text/html", "content-length": 500 }, "<p>é"],
    ["before its first byte", undefined, ""],
  ])("refuses a page that breaks off, %s", async (_, headers, start) => {
    const url = site.add((response) => {
      if (headers) response.writeHead(200, headers).write(start);
      setTimeout(() => response.socket.end(), 100);
    });
    await expect(textOf(url)).rejects.toMatchObject({ name: "NavigationError", code: "ECONNRESET" });
  });

  test("captures a page that polls for ever", async () => {
    const url = site.add(`<p id=p>0</p><script>setInterval(() => { fetch("/poll"); p.textContent++ }, 100)</script>`);
    expect(Number(await textOf(url, { settle: 1000 }))).toBeGreaterThan(0);
  });

  test("waits longer for a delay or an element", async () => {
    const url = site.add(`<body>${later('document.body.innerHTML = "<p class=late>late"', 1200)}`);
    expect(await Promise.all([textOf(url, { delay: 2500 }), textOf(url, { waitFor: "p.late" })])).toEqual([
      "late",
      "late",
    ]);
    await expect(textOf(url, { waitFor: "p >" })).rejects.toThrow("not a valid CSS selector");
  });

  test("scrolls to lazy content only if asked, in a window of the given size", async () => {
    const url = site.add(`<!doctype html><p id=p style="margin:2000px 0">-</p><script>
      new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (p.textContent = innerWidth)).observe(p)</script>`);
    expect(await textOf(url)).toBe("-");
    expect(await textOf(url, { scroll: true, viewport: { width: 600, height: 500 } })).toBe("600");
  });

  test("follows redirects by HTTP, by script and by meta", async () => {
    const last = site.add("arrived");
    const byMeta = site.add(`<meta http-equiv=refresh content="0;url=${last}">`);
    const page = await renderer.render(redirect(site.add(`<script>location = "${byMeta}"</script>`)));
    expect([page.URL, page.page.status, page.body.innerText]).toEqual([last, 200, "arrived"]);
  });

  test("asks before it follows a redirect", async () => {
    const last = site.add("forbidden");
    const byScript = site.add(`<script>location = "${last}"</script>`);
    const asked = [];
    const checkRedirect = ({ href }) => {
      if (asked.push(href) === 2) throw new RangeError("no further");
    };
    await expect(textOf(redirect(byScript), { checkRedirect })).rejects.toThrow("no further");
    expect(asked).toEqual([byScript, last]);
    expect(site.requests.map((request) => site.origin + request.url)).not.toContain(last);
  });

  test("reports an HTTP error, unless the error page is wanted", async () => {
    const url = site.add((response) => response.writeHead(503, { "content-type": "text/html" }).end("<p>down"));
    await expect(textOf(url)).rejects.toMatchObject({ name: "HttpError", status: 503 });
    await expect(textOf(`${site.origin}/none`)).rejects.toMatchObject({ name: "HttpError", status: 404 });
    expect(await textOf(url, { allowHttpErrors: true })).toBe("down");
  });

  test("reports what cannot be loaded", async () => {
    const broken = site.add((response) => response.destroy());
    const download = site.add((response) => response.setHeader("content-disposition", "attachment").end("x"));
    const leaving = site.add(`<script>location = "${broken}"</script>`);
    for (const url of [broken, download, leaving, join(folder, "none.html"), "chrome://version"]) {
      await expect(textOf(url), url).rejects.toMatchObject({ name: "NavigationError" });
    }
  });

  test("times out in each way, and the browser stays usable", async () => {
    const silent = site.add(() => {});
    const cases: [string, object?][] = [
      [silent],
      [site.add((response) => response.setHeader("content-type", "text/html").write("<p>unfinished"))],
      [site.add(`<img src="${silent}">`)],
      [site.add("<script>for (;;);</script>")],
      [site.add(later("for (;;);", 0))],
      [site.add("<p>"), { waitFor: "#never" }],
      [site.add("<p>"), { delay: 60_000 }],
    ];
    for (const [url, options] of cases) {
      await expect(textOf(url, { ...options, timeout: 1500 })).rejects.toMatchObject({ name: "TimeoutError" });
    }
    expect(await textOf(site.add("fine"))).toBe("fine");
  });

  test("stops when its signal is aborted", async () => {
    const controller = new AbortController();
    const url = site.add(() => controller.abort());
    await expect(textOf(url, { signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
  });

  test("is not held up by dialogs, pop-ups or downloads", async () => {
    const url = site.add(`<a id=a href="data:text/plain,x" download></a><script>
      alert(1); confirm(2); prompt(3); open("/popup"); print(); a.click(); onbeforeunload = () => "stay"; document.write("done")</script>`);
    expect(await textOf(url)).toBe("done");
  });

  test("sends headers to the page's own origin alone, also through redirects", async () => {
    const url = site.add(`<img src="/own"><img src="${crossSite(site.origin)}/other">
      <img src="${redirect(`${crossSite(site.origin)}/bounced`)}"><script>document.write(navigator.userAgent)</script>`);
    expect(await textOf(url, { headers: { Authorization: "token", Cookie: "a=1" }, userAgent: "Tester" })).toBe(
      "Tester",
    );
    const sentTo = (path: string) => {
      const { headers } = site.requests.find((request) => request.url === path);
      return [headers.authorization, headers.cookie, headers["user-agent"] === "Tester"];
    };
    for (const path of [new URL(url).pathname, "/own"]) expect(sentTo(path)).toEqual(["token", "a=1", true]);
    for (const path of ["/other", "/bounced"]) expect(sentTo(path)).toEqual([undefined, undefined, false]);
  });

  test("shares no cookies between pages", async () => {
    const url = site.add('<script>document.write("[" + document.cookie + "]"); document.cookie = "seen=1"</script>');
    expect([await textOf(url), await textOf(url)]).toEqual(["[]", "[]"]);
  });

  test("keeps a web page away from files", async () => {
    const file = pathToFileURL(join(folder, "private.txt")).href;
    expect(
      await textOf(site.add(`<p>web</p><iframe src="${file}"></iframe><script>location = "${file}"</script>`)),
    ).toBe("web");
    await expect(textOf(redirect(file))).rejects.toMatchObject({ name: "NavigationError" });
  });

  test("gives a local file its own folder, and the network only if asked", async () => {
    const path = join(folder, "pages", "頁 #1.HTM");
    const html = `<p>日本語</p><iframe src="part.html"></iframe><iframe src="../private.txt"></iframe><img src="${site.origin}/pixel">`;
    writeFileSync(path, Buffer.from(`\ufeff${html}`, "utf16le"));
    writeFileSync(join(folder, "pages", "part.html"), "part");
    const wasFetched = () => site.requests.some((request) => request.url === "/pixel");
    expect([await textOf(path), wasFetched()]).toEqual(["日本語\n\npart", false]);
    await textOf(path, { network: true });
    expect(wasFetched()).toBe(true);
  });

  test("shows given HTML at a URL without fetching it", async () => {
    const html = "<script>document.write(location.pathname)</script>";
    expect(await textOf(`${site.origin}/given#top`, { html })).toBe("/given");
    expect(site.requests.map((request) => request.url)).not.toContain("/given");
  });

  test("logs in with a URL's password, and writes it nowhere", async () => {
    const url = site.add((response, request) => {
      const isKnown = request.headers.authorization === `Basic ${btoa("ann:s3cret@")}`;
      response.writeHead(isKnown ? 200 : 401, { "content-type": "text/html", "www-authenticate": "Basic" });
      response.end(`<a href="next">next</a><iframe src="${site.add("<a href=inner>inner</a>")}"></iframe>`);
    });
    const withLogin = (address) => address.replace("://", "://ann:s3cret%40@");
    for (const start of [withLogin(url), redirect(withLogin(url))]) {
      const page = await renderer.render(start);
      expect([page.URL, page.baseURI]).toEqual([url, url]);
      expect(saveSnapshot(page)).not.toContain("s3cret");
    }
    for (const bad of [`${site.origin}/none`, site.add((response) => response.destroy()), "ftp://127.0.0.1/"]) {
      const error = await renderer.render(withLogin(bad)).catch((thrown) => thrown);
      expect(error.message).toContain(bad);
    }
  });

  test("is not disturbed by a page that replaces globals", async () => {
    const scripts = [
      "function Map() {} function Set() {}",
      "window.eval = () => { throw new Error('no eval') }",
      "Promise = Symbol = JSON = Object = scrollTo = getComputedStyle = null; Document.prototype.getAnimations = null",
    ];
    const html = `<p>story</p>${scripts.map((script) => `<script>${script}</script>`).join("")}`;
    const url = site.add(`<iframe src="${crossSite(site.add(html))}"></iframe>${html}`);
    expect(await textOf(url, { scroll: true, waitFor: "p" })).toBe("story\n\nstory");
  });

  test("waits while a closed shadow root changes", async () => {
    const url = site.add(`<div id=host></div><script>const root = host.attachShadow({ mode: "closed" });
      const timer = setInterval(() => { root.append("."); if (root.childNodes.length === 40) clearInterval(timer) }, 50)</script>`);
    expect(await textOf(url, { settle: 60_000 })).toBe(".".repeat(40));
  });

  test("reads a page in the encoding that parse would, or in the given one", async () => {
    const served = (bytes, type = "text/html") =>
      site.add((response) => response.writeHead(200, { "content-type": type }).end(bytes));
    const data = site.add("données");
    const frame = served(Buffer.from("Zürich"));
    const unlabelled = `<p>日本語 café</p><iframe src="${frame}"></iframe><script>fetch("${data}").then((r) => r.text()).then((t) => document.body.append(t))</script>`;
    expect(await textOf(served(Buffer.from(unlabelled)))).toBe("日本語 café\n\nZürich\ndonnées");
    const gbk = Buffer.from("d6d0cec4d1a7d0a3", "hex");
    expect(await textOf(served(gbk, "text/html; charset=gbk"))).toBe("中文学校");
    expect(await textOf(served(gbk, "text/html; charset=iso-8859-1"), { encoding: "gbk" })).toBe("中文学校");
  });

  test("refuses what is not a whole page", async () => {
    const answers = [
      [200, "application/pdf", "%PDF-1.4"],
      [200, "application/json", "{}"],
      [200, "text/plain", "words"],
      [206, "text/html", "<p>the sta"],
      [202, "text/html", ""],
    ];
    for (const [status, type, body] of answers) {
      const url = site.add((response) => response.writeHead(status, { "content-type": type }).end(body));
      await expect(textOf(url), `${status} ${type}`).rejects.toMatchObject({ name: "NavigationError" });
    }
  });

  test("goes through a proxy", async () => {
    site.add("proxied", "http://shop.invalid/");
    expect(await textOf("http://shop.invalid/", { proxy: site.origin })).toBe("proxied");
  });
});
