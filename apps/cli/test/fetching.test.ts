import type { IncomingHttpHeaders } from "node:http";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { article, SHIFT_JIS_TITLE, TITLES, warcGz, warcResponse } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { jsonLines, tagmill } from "./run.js";

test("follows redirects, reads the HTTP charset, and takes the last address as the page's", async () => {
  const origin = await serve((request, response) => {
    if (request.url === "/old") response.writeHead(301, { location: "/new/page" }).end();
    else response.writeHead(200, { "content-type": "text/html; charset=Shift_JIS" }).end(SHIFT_JIS_TITLE);
  });
  const { stdout } = await tagmill(["extract", "--format", "json", `${origin}/old`]);
  expect(JSON.parse(stdout)).toMatchObject({ source: `${origin}/old`, url: `${origin}/new/page`, title: "日本語" });
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
])("reads a %s body, within the size limit", async (name, compress) => {
  const origin = await serve((_, response) =>
    response.writeHead(200, { "content-encoding": name }).end(compress(article("seals") + " ".repeat(1e6))),
  );
  expect((await tagmill([...TITLES, origin])).stdout).toContain("About seals");
  expect((await tagmill([...TITLES, origin, "--limit", "pageSize=100000"])).stderr).toContain("pageSize");
});

test("a body without end stops at the size limit", async () => {
  const origin = await serve((_, response) => {
    const more = () => response.write("a".repeat(65_536));
    response.on("drain", more);
    more();
  });
  expect((await tagmill(["tree", origin, "--limit", "pageSize=1000000"])).stderr).toContain("pageSize");
});

test.each([
  [404, {}, "the server answered HTTP 404 Not Found"],
  [302, { location: "/" }, "the server redirected more than 20 times"],
  [302, { location: "file:///nothing" }, "the server redirected to something that is not an http or https URL"],
  [429, { "retry-after": "3600" }, "the server answered HTTP 429 Too Many Requests, and asks for a wait of 3600 s"],
])("status %i with %j is an error", async (status, headers, message) => {
  const origin = await serve((_, response) => response.writeHead(status, headers).end("<p>Sorry"));
  expect(await tagmill(["extract", origin])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: `tagmill: ${origin}: ${message}\n`,
  });
});

test("a body that is cut off is an error, not a shorter page", async () => {
  const origin = await serve((_, response) => {
    response.writeHead(200, { "content-length": 5000 }).write("<p>half", () => response.destroy());
  });
  expect(await tagmill(["tree", origin, "--retries", "0"])).toMatchObject({ code: 2, stdout: "" });
});

test.each(["/silent", "/stalls"])("%s times out with exit code 3, or in a batch with one record", async (path) => {
  const origin = await serve((request, response) => request.url === "/stalls" && response.write("<p>"));
  expect((await tagmill(["extract", origin + path, "--timeout", "200"])).code).toBe(3);
  const { code, stdout } = await tagmill([...TITLES, origin + path, `${origin}/silent`, "--timeout", "200"]);
  expect([code, jsonLines(stdout)[0].error]).toEqual([4, expect.stringContaining("timed out")]);
});

test("waits as long as Retry-After asks", async () => {
  let opensAt = 0;
  let early = 0;
  const origin = await serve((_, response) => {
    if (opensAt > 0 && Date.now() < opensAt) early++;
    opensAt ||= Date.now() + 1900;
    if (Date.now() < opensAt) response.writeHead(503, { "retry-after": "2" }).end();
    else response.end(article("patience"));
  });
  expect([(await tagmill([...TITLES, origin])).stdout, early]).toEqual([expect.stringContaining("patience"), 0]);
});

test("keeps to the limit for each host, and to the input's order", async () => {
  let open = 0;
  let most = 0;
  const origin = await serve((request, response) => {
    most = Math.max(most, ++open);
    const number = Number(request.url?.slice(1));
    setTimeout(
      () => {
        open--;
        response.end(`<title>${number}</title>`);
      },
      number % 2 ? 10 : 150,
    );
  });
  const numbers = [..."01234567"];
  const input = numbers.map((number) => `${origin}/${number}`).join("\n");
  const { stdout } = await tagmill([...TITLES, "--input-list", "-", "--per-host", "2"], { input });
  expect([jsonLines(stdout).map(({ title }) => title), most]).toEqual([numbers, 2]);
});

test("a file of headers may have blank lines and stray spaces", async () => {
  const seen: IncomingHttpHeaders[] = [];
  const origin = await serve((request, response) => response.end(void seen.push(request.headers)));
  const cwd = scratch({ "headers.txt": "X-One: 1 \r\n \t\r\n\r\n  X-Two: 2\r\nX-Empty; \r\n" });
  await tagmill([...TITLES, origin, "-H", "@headers.txt"], { cwd });
  expect(seen[0]).toMatchObject({ "x-one": "1", "x-two": "2", "x-empty": "" });
});

test("-H, -A and a password in the URL stay with their origin", async () => {
  const seen: IncomingHttpHeaders[] = [];
  const other = await serve((request, response) => response.end(void seen.push(request.headers)));
  const origin = await serve((request, response) => {
    seen.push(request.headers);
    response.writeHead(302, { location: request.url === "/" ? "/same" : other }).end();
  });
  const headers = ["-H", "X-Token: secret", "-H", "Accept:", "-H", "X-Empty;", "-A", "secret-agent"];
  const { stdout } = await tagmill([...TITLES, origin.replace("//", "//me:secret@"), ...headers]);
  const own = {
    "x-token": "secret",
    "x-empty": "",
    "user-agent": "secret-agent",
    authorization: `Basic ${btoa("me:secret")}`,
  };
  expect(seen).toMatchObject([own, own, { "user-agent": expect.stringContaining("tagmill") }]);
  expect([seen[0].accept, seen[2].authorization]).toEqual([undefined, undefined]);
  expect(JSON.stringify(seen[2]) + stdout).not.toContain("secret");
});

test("goes through the proxy that the environment names, unless no_proxy exempts the host", async () => {
  const origin = await serve((_, response) => response.end("<title>direct</title>"));
  const proxy = await serve((request, response) => response.end(`<title>proxied ${request.url}</title>`));
  const title = async (env: Record<string, string>) =>
    JSON.parse((await tagmill([...TITLES, origin], { env })).stdout).title;
  expect(await title({ http_proxy: proxy })).toBe(`proxied ${origin}/`);
  expect(await title({ ALL_PROXY: proxy.replace("http://", "") })).toBe(`proxied ${origin}/`);
  expect(await title({ HTTP_PROXY: proxy, NO_PROXY: "127.0.0.1" })).toBe("direct");
});

test("streams an archive from a URL", async () => {
  const archive = warcGz(["a", "b"].map((word) => warcResponse(`http://example.com/${word}`, article(word))));
  const origin = await serve((_, response) => response.end(archive));
  const { stdout } = await tagmill([...TITLES, `${origin}/crawl.warc.gz`]);
  expect(jsonLines(stdout).map(({ title }) => title)).toEqual(["About a", "About b"]);
});
