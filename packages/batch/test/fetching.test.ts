import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { readPages } from "@tagmill/batch";
import { serve } from "@tagmill/testing/temporary";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { isPublicAddress } from "../src/fetching/address-guard.js";
import { RedirectChain } from "../src/fetching/redirects.js";
import { readAll } from "./read-all.js";

const PAGE = "<!doctype html><p>The page";
const first = async (url, options) => (await readAll(url, { retries: 0, ...options })).pages[0];
const answering = (status, headers, body) => serve((_, response) => response.writeHead(status, headers).end(body));

/** A server below HTTP, for what Node's will not send. Gives its port. */
async function serveSockets(handle) {
  const server = createServer((socket) => handle(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}
const serveRaw = async (answer) =>
  `http://127.0.0.1:${await serveSockets((socket) => socket.once("data", (request) => socket.end(answer(String(request)), "latin1")))}`;

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, "");
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  [200, "application/json", '{"html":1}', "not HTML but application/json"],
  [200, "text/javascript; charset=utf-8", 'document.write("<html>")', "not HTML but text/javascript"],
  [200, "text/plain", "Only words", "not HTML but text/plain"],
  [202, "text/html", "", "HTTP 202 Accepted, with no page"],
  [204, "text/html", "", "HTTP 204 No Content, with no page"],
  [206, "text/html", "<p>The pa", "only a part of the page"],
])("status %i of type %s is no page", async (status, type, body, cause) => {
  expect((await first(await answering(status, { "content-type": type }, body))).error).toContain(cause);
});

test.each([
  ["under a wrong type", 200, { "content-type": "text/plain" }, PAGE],
  ["as a range that is all of it", 206, { "content-range": `bytes 0-${PAGE.length - 1}/${PAGE.length}` }, PAGE],
  ["with 100 KiB of headers", 200, { "content-security-policy": "a".repeat(100_000) }, PAGE],
  [
    "with junk after its gzip",
    200,
    { "content-encoding": "gzip" },
    Buffer.concat([gzipSync(PAGE), Buffer.from("\n<!-- cached -->")]),
  ],
])("reads a page %s", async (_, status, headers, body) => {
  expect(await first(await answering(status, headers, body))).toMatchObject({ html: PAGE });
});

test.each([
  ["after a 100 that was not asked for", `HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\n${PAGE}`],
  ["whose headers end in bare line feeds", `HTTP/1.0 200 OK\nContent-Type: text/html\n\n${PAGE}`],
])("reads a page %s", async (_, answer) =>
  expect(await first(await serveRaw(() => answer))).toMatchObject({ html: PAGE }),
);

test("keeps cookies along redirects, but not between pages or hosts", async () => {
  const seen = [];
  const origin = await serve(({ url, headers }, response) => {
    seen.push(`${url} ${headers.cookie}`);
    if (url === "/gate")
      response.writeHead(302, { location: "/", "set-cookie": ["ok=1; Path=/", "no=1; Path=/other"] }).end();
    else if (url === "/away")
      response
        .writeHead(302, { location: `${origin.replace("127.0.0.1", "localhost")}/there`, "set-cookie": "a=1" })
        .end();
    else if (url === "/" && !headers.cookie) response.writeHead(302, { location: "/gate" }).end();
    else response.end(PAGE);
  });
  for (const path of ["/", "/away"]) expect(await first(origin + path)).toMatchObject({ html: PAGE });
  expect(seen).toEqual(["/ undefined", "/gate undefined", "/ ok=1", "/away undefined", "/there undefined"]);
});

test.each([
  ["/caf\xe9", "/caf%E9"],
  ["/caf\xc3\xa9?q=\xc3\xa9", "/caf%C3%A9?q=%C3%A9"],
])("follows the Location %j byte for byte", async (location, asked) => {
  const origin = await serveRaw((request) =>
    request.startsWith("GET / ")
      ? `HTTP/1.1 302 Found\r\nLocation: ${location}\r\n\r\n`
      : `HTTP/1.1 200 OK\r\n\r\n<p>${request.split(" ")[1]}`,
  );
  expect(await first(origin)).toMatchObject({ url: origin + asked, html: `<p>${asked}` });
});

test.each(["seconds", "asctime"])("a long Retry-After in %s keeps every other request from that host", async (form) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const [weekday, day, month, year, time] = new Date(Date.now() + 3_600_000).toUTCString().split(/,? /);
  const retryAfter = form === "seconds" ? "3600" : `${weekday} ${month} ${day.replace(/^0/, " ")} ${time} ${year}`;
  let requests = 0;
  const busy = await serve((_, response) =>
    response.writeHead(429, { "retry-after": retryAfter }).end(String(++requests)),
  );
  const urls = [...Array.from({ length: 30 }, (_, number) => `${busy}/${number}`), await answering(200, {}, PAGE)];
  const { pages } = await readAll(urls, { perHost: 1 });
  expect(requests).toBe(1);
  expect(pages).toMatchObject([
    ...Array(30).fill({ error: expect.stringMatching(/wait.* 3[56]\d\d s/) }),
    { html: PAGE },
  ]);
});

test("a file of many pages may take longer than the timeout, whatever its type and its last address", async () => {
  const line = `${JSON.stringify({ html: "a".repeat(70_000) })}\n`;
  const origin = await serve(async ({ url }, response) => {
    if (url !== "/blob") return response.writeHead(302, { location: "/blob" }).end();
    response.writeHead(200, { "content-type": "text/plain" });
    for (let sent = 0; sent < 30; sent++) {
      response.write(line);
      await sleep(100);
    }
    response.end();
  });
  const { pages } = await readAll(`${origin}/pages.jsonl`, { timeout: 2000 });
  expect(pages.map(({ html, error }) => error ?? html.length)).toEqual(Array(30).fill(70_000));
});

test("nothing more is fetched once the reader has stopped", async () => {
  const asked = [];
  const origin = await serve(({ url }, response) => asked.push(url) === 1 && response.end(PAGE));
  const urls = Array.from({ length: 10 }, (_, number) => `${origin}/${number}`);
  for await (const _ of readPages(urls, { perHost: 1 })) break;
  await sleep(1000);
  // The second was under way, unless it lost the race.
  expect(asked.join()).toMatch(/^\/0(?:,\/1)?$/);
});

test("a header's charset that the page contradicts is an error, not garbage", async () => {
  const gbk = Buffer.concat([Buffer.from("<meta charset=gbk><p>"), Buffer.from("d6d0cec4d1a7d0a3".repeat(9), "hex")]);
  const page = await first(await answering(200, { "content-type": "text/html; charset=ISO-8859-1" }, gbk));
  expect(page.error ?? page.html).toMatch(/--encoding auto|中文学校/);
});

test.each([
  ["http://a.test/", ["https://a.test/x"], true],
  ["http://a.test:8080/", ["https://a.test:8080/"], true],
  ["http://a.test:8080/", ["https://a.test/"], false],
  ["http://a.test/", ["https://a.test:8443/"], false],
  ["http://a.test/", ["https://www.a.test/"], false],
  ["http://a.test/", ["https://b.test/", "https://a.test/"], false],
  ["https://a.test/", ["http://a.test/"], false],
])("the headers and login for %s go on to %s: %s", async (start, locations, isSent) => {
  const chain = new RedirectChain(start.replace("//", "//me:pw@"), { "x-token": "t" });
  for (const location of locations) await chain.follow({ headers: { location } });
  const { "x-token": token, authorization } = chain.headers();
  expect([token, authorization]).toEqual(isSent ? ["t", `Basic ${btoa("me:pw")}`] : [undefined, undefined]);
});

describe("a proxy", () => {
  test("gets a key that has no password", async () => {
    const proxy = await serve(({ headers }, response) => response.end(`<p>${headers["proxy-authorization"]}`));
    vi.stubEnv("http_proxy", proxy.replace("//", "//key@"));
    expect((await first(await answering(200, {}, PAGE))).html).toBe(`<p>Basic ${btoa("key:")}`);
  });

  test.each([
    ["127.0.0.0/8", true],
    ["example.org, 127.0.0.1/32", true],
    ["*", true],
    ["127.0.0.2/32, ::1, 0.0.1", false],
    ["127.0.0.1:1", false],
  ])("under no_proxy=%s is passed by: %s", async (exceptions, isDirect) => {
    vi.stubEnv("all_proxy", await answering(200, {}, "<p>proxied"));
    vi.stubEnv("no_proxy", exceptions);
    expect((await first(await answering(200, {}, PAGE))).html).toBe(isDirect ? PAGE : "<p>proxied");
  });

  test.each(["socks5h", "socks5"])("of the kind %s is given the host's name", async (kind) => {
    const target = new URL(await answering(200, {}, PAGE));
    const asked = [];
    const port = await serveSockets(async (socket) => {
      await once(socket, "data");
      socket.write(Buffer.of(5, 0));
      const [request] = await once(socket, "data");
      asked.push(request.toString("latin1", 5, 5 + request[4]));
      socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      socket.pipe(connect(target.port, target.hostname).on("error", () => {})).pipe(socket);
    });
    vi.stubEnv("all_proxy", `${kind}://127.0.0.1:${port}`);
    expect([(await first("http://shop.invalid/")).html, asked]).toEqual([PAGE, ["shop.invalid"]]);
  });
});

test("only addresses of the public Internet count as public", () => {
  const open = "1.1.1.1 100.63.0.1 172.15.0.1 172.32.0.1 223.1.1.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808";
  const closed = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 172.31.9.9 192.168.1.1 192.0.0.8
    198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::7f00:1 64:ff9b::1 fc00::1
    fd12::1 fe80::1 fe80::1%eth0 ff02::1 2002:7f00:1:: 2001::1 2001:db8::1 localhost`;
  expect(`${open} ${closed}`.split(/\s+/).filter(isPublicAddress)).toEqual(open.split(" "));
});
