import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { Validator } from "@seriousme/openapi-schema-validator";
import { JOBS } from "@tagmill/batch/internal";
import { serveHttp } from "@tagmill/service";
import { article, SHIFT_JIS_TITLE } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const PAGE = "<ul><li><b>Tea</b> <i>2.50</i><li><b>Café</b> <i>3</i></ul><a href=more>More</a>";
const JSON_TYPE = { "content-type": "application/json" };
const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };
/** Backtracks for longer than any test runs. */
const HARD = { html: `<p>${"a".repeat(60)}!`, expression: 'match(text(element("p")), "^(a+)+$")' };

/** Unlike fetch, it sends any header. */
async function send(url, body, headers = {}, method = "POST") {
  const [response] = await once(request(url, { method, headers, agent: false }).end(body), "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}
const sendJson = (url, values, headers) => send(url, JSON.stringify(values), { ...JSON_TYPE, ...headers });
const get = (url, headers) => send(url, undefined, headers, "GET");
const refusal = (status, cause) => ({ status, text: expect.stringContaining(cause) });

async function start(options) {
  const service = await serveHttp({ port: 0, jobs: 1, ...options });
  onTestFinished(() => service.close());
  return service;
}

describe("a service with the defaults", () => {
  const lines = [];
  let service;
  let url;
  beforeAll(async () => {
    service = await serveHttp({ port: 0, jobs: 1, limits: { pageSize: 100_000 }, log: (line) => lines.push(line) });
    ({ url } = service);
  });
  afterAll(() => service.close());

  test("listens on loopback, and is healthy", async () => {
    expect([new URL(url).hostname, (await get(`${url}/health`)).text]).toEqual(["127.0.0.1", '{"status":"ok"}']);
  });

  test("takes a page as bytes, gzipped or not, or in JSON with its options", async () => {
    const query = `${url}/select?selector=b&text`;
    const json = JSON.stringify({ html: PAGE, selector: "b", text: true });
    const answers = await Promise.all([
      send(query, PAGE, FORM_TYPE),
      send(query, gzipSync(PAGE)),
      send(query, gzipSync(PAGE), { "content-encoding": "gzip" }),
      sendJson(query, { html: `<meta charset=gbk>${PAGE}` }),
      send(`${url}/select`, gzipSync(json), { ...JSON_TYPE, "content-encoding": "gzip" }),
      send(`${url}/select`, json, FORM_TYPE),
    ]);
    const headers = { "content-type": "text/plain; charset=utf-8", "tagmill-found": "true" };
    expect(answers).toMatchObject(Array(6).fill({ status: 200, text: "Tea\nCafé\n", headers }));
    const labelled = { "content-type": "text/html; charset=Shift_JIS" };
    expect((await send(`${url}/select?selector=title&text=1`, SHIFT_JIS_TITLE, labelled)).text).toBe("日本語\n");
  });

  test("takes options as the command spells them, too", async () => {
    const markdown = async (query) => (await send(`${url}/markdown?${query}`, "<a href=more>More</a>")).text;
    expect(await markdown("url=https://example.com/a/")).toBe("[More](https://example.com/a/more)\n");
    expect([await markdown("no-links"), await markdown("links=false")]).toEqual(["More\n", "More\n"]);
    expect([await markdown("no-links=True"), await markdown("links=False")]).toEqual(["More\n", "More\n"]);
  });

  test("reads XML as the command does, unless told otherwise", async () => {
    const feed = "<rss><item><link>https://example.com/a</link></item></rss>";
    const links = async (more) => (await send(`${url}/select?selector=link&text${more}`, feed)).text.trim();
    expect([await links(""), await links("&html"), await links("&asHtml")]).toEqual(["https://example.com/a", "", ""]);
  });

  test("takes a recipe as an object or as text, and says what matched nothing", async () => {
    const fields = { name: 'text(element("b"))', price: 'decimal(element("i"))' };
    const yaml = `each: li\nfields:\n  name: ${fields.name}\n  price: ${fields.price}`;
    for (const recipe of [{ each: "li", fields }, yaml]) {
      expect((await sendJson(`${url}/scrape`, { html: PAGE, recipe, format: "csv" })).text).toBe(
        "name,price\nTea,2.5\nCafé,3\n",
      );
    }
    const { headers } = await sendJson(`${url}/scrape`, { html: PAGE, recipe: { each: "é\nb", fields } });
    expect([headers["tagmill-found"], JSON.parse(headers["tagmill-notes"])]).toEqual([
      "false",
      ['no records: "é\nb" matched nothing'],
    ]);
  });

  test.each([
    ["/extract?format=pdf", 400, "Allowed choices are"],
    ["/extract?formt=text", 400, "unknown option"],
    ["/extract?format=text&format=json", 400, "more than once"],
    ["/select", 400, "missing required argument 'selector'"],
    ["/select?selector=a%20>", 400, "a >"],
    ["/eval?expression=decimal(element('b'))", 422, "Tea"],
    ["/recipe?example=name=Spade", 422, '{"error":"field '],
    ["/nothing", 404, "/extract"],
    ["/health", 405, "takes GET"],
  ])("answers %s with %i", async (path, status, cause) => {
    expect(await send(url + path, PAGE)).toMatchObject(refusal(status, cause));
  });

  test.each([
    ["{", JSON_TYPE, 400, "not JSON"],
    ["[]", JSON_TYPE, 400, "an object"],
    ['{"html":1}', JSON_TYPE, 400, "must be a string"],
    ["{}", JSON_TYPE, 400, "no page"],
    ['{"html":"<p>x",}', {}, 400, "not JSON"],
    ['\ufeff{"html":1}', {}, 400, "must be a string"],
    ["html=%3Cp%3Ex", FORM_TYPE, 415, "not a form"],
    ["html=<p>x y", FORM_TYPE, 415, "not a form"],
    ["format=text&page=%3Cp%3Ex", FORM_TYPE, 415, "not a form"],
    ["%PDF-1.7", {}, 422, "a PDF"],
    ["--x", { "content-type": "multipart/form-data; boundary=x" }, 415, "--data-binary"],
  ])("refuses the body %s", async (body, headers, status, cause) => {
    expect(await send(`${url}/extract`, body, headers)).toMatchObject(refusal(status, cause));
  });

  test("refuses a large body, however it comes", async () => {
    const large = "a".repeat(200_000);
    const answers = await Promise.all([
      send(`${url}/extract`, large),
      send(`${url}/extract`, large, { "transfer-encoding": "chunked" }),
      send(`${url}/extract`, gzipSync(large)),
      send(`${url}/extract`, gzipSync(JSON.stringify({ html: large })), JSON_TYPE),
    ]);
    expect(answers).toMatchObject(Array(4).fill(refusal(413, "pageSize")));
  });

  test.each([
    ["/extract", 413],
    ["/nothing", 404],
  ])("lets a client that reads only once it has sent a large body to %s see the %i", async (path, status) => {
    const socket = connect(new URL(url).port, "127.0.0.1").pause();
    const body = Buffer.alloc(30_000_000);
    socket.write(
      `POST ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await new Promise((resolve, reject) =>
      socket.on("error", reject).write(body, (error) => (error ? reject(error) : resolve())),
    );
    expect(String(Buffer.concat(await socket.toArray()))).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"error"`, "s"));
  });

  test("says why it refuses a query that is not percent-encoded", async () => {
    const socket = connect(new URL(url).port, "127.0.0.1");
    socket.write("POST /select?selector=.中文 HTTP/1.1\r\nHost: localhost\r\n\r\n");
    expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 400 .*percent-encode/s);
  });

  test("lets no option touch a file, a browser or a limit", async () => {
    const folder = scratch({ "recipe.yaml": 'fields:\n  secret: text(element("b"))' });
    const options = {
      output: `${folder}/out`,
      outputDir: folder,
      inputList: folder,
      header: `@${folder}`,
      render: true,
      follow: "a",
      learn: true,
      limit: "depth=9",
      timeout: 9,
      template: `${folder}/recipe.yaml`,
    };
    for (const [name, value] of Object.entries(options)) {
      expect((await sendJson(`${url}/extract`, { html: PAGE, [name]: value })).status, name).toBe(400);
    }
    const answer = await sendJson(`${url}/scrape`, { html: PAGE, recipe: `${folder}/recipe.yaml` });
    expect([answer.status, answer.text.includes("secret")]).toEqual([400, false]);
  });

  test("fetches nothing", async () => {
    let requests = 0;
    const origin = await serve((_, response) => response.end(String(++requests)));
    expect(await sendJson(`${url}/extract`, { url: origin })).toMatchObject(refusal(403, "--allow-fetch"));
    expect(requests).toBe(0);
  });

  test.each([
    { origin: "https://example.com" },
    { origin: "null" },
    { "sec-fetch-site": "same-site" },
    { host: "example.com" },
    { host: "127.0.0.1.example.com" },
  ])("refuses what a web page would send: %j", async (headers) =>
    expect((await send(`${url}/extract`, PAGE, headers)).status).toBe(403),
  );

  test("logs each request, and nothing that the client wrote", async () => {
    lines.length = 0;
    await send(`${url}/select?selector=secret(`, "<p>secret");
    await send(`${url}/secret`, "");
    expect(lines).toEqual([
      expect.stringMatching(/^\S+Z POST \/select 400 \d+ ms$/),
      expect.stringMatching(/Z POST - 404 \d+ ms$/),
    ]);
  });

  test("describes every job in valid OpenAPI", async () => {
    const description = JSON.parse((await get(`${url}/openapi.json`)).text);
    expect(await new Validator().validate(description)).toEqual({ valid: true });
    expect(Object.keys(description.paths)).toEqual([...Object.keys(JOBS).map((name) => `/${name}`), "/health"]);
    const { properties } = description.components.schemas.ExtractRequest;
    expect([properties.favor.enum, properties.links.default, properties.learn]).toEqual([
      ["precision", "balance", "recall"],
      true,
      undefined,
    ]);
  });
});

test("needs a token on any address but loopback, and then asks for it", async () => {
  await expect(serveHttp({ port: 0, host: "0.0.0.0" })).rejects.toThrow("needs a token");
  const { url } = await start({ token: "s3cret" });
  const statusWith = async (headers) => (await send(`${url}/markdown`, PAGE, headers)).status;
  expect([await statusWith({}), await statusWith({ authorization: "Bearer s3cre" })]).toEqual([401, 401]);
  expect(await statusWith({ authorization: "Bearer s3cret", host: "tagmill.example" })).toBe(200);
  expect((await get(`${url}/health`)).status).toBe(200);
});

test("fetches only public addresses and the allowed hosts, at every redirect", async () => {
  let reached = 0;
  const closed = await serve((_, response) => response.end(String(++reached)));
  const allowed = await serve(({ url }, response) => {
    if (url === "/") response.end(article("otters"));
    else if (url === "/gone") response.writeHead(404).end();
    else response.writeHead(302, { location: url.slice(1) }).end();
  });
  const { url } = await start({ allowFetch: true, allowHosts: [new URL(allowed).host] });
  const fetching = (address) => sendJson(`${url}/extract?format=json`, { url: address });
  expect(JSON.parse((await fetching(`${allowed}/${allowed}/`)).text)).toMatchObject({
    url: `${allowed}/`,
    title: "About otters",
  });
  expect(await fetching(`${allowed}/gone`)).toMatchObject(refusal(502, "404"));
  for (const host of ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    const address = closed.replace("127.0.0.1", host);
    for (const way of [address, `${allowed}/${address}`])
      expect(await fetching(way), way).toMatchObject(refusal(403, "--allow-host"));
  }
  expect(await fetching(`file://${import.meta.filename}`)).toMatchObject(refusal(400, "only http"));
  expect(await fetching(import.meta.filename)).toMatchObject(refusal(400, "only http"));
  expect(reached).toBe(0);
});

test("answers others while a client is slow and a page is hard, and ends both in time", async () => {
  const { url } = await start({ timeout: 15_000 });
  const order = [];
  const noting = (name, answer) => answer.then(({ status }) => order.push(`${name} ${status}`));
  const slow = request(`${url}/extract`, { method: "POST", headers: { "content-length": 99 }, agent: false });
  slow.write("<p>");
  await Promise.all([
    noting(
      "slow",
      once(slow, "response").then(([{ statusCode }]) => ({ status: statusCode })),
    ),
    noting("hard", sendJson(`${url}/eval`, HARD)),
    get(`${url}/health`).then(() => noting("easy", send(`${url}/markdown`, PAGE))),
  ]);
  expect([order[0], order.slice(1).sort()]).toEqual(["easy 200", ["hard 504", "slow 408"]]);
});

test("turns requests away when its queue is full", async () => {
  const { url } = await start({ queue: 1, timeout: 1000 });
  const answers = await Promise.all(Array.from({ length: 8 }, () => sendJson(`${url}/eval`, HARD)));
  expect(new Set(answers.map(({ status, headers }) => `${status} ${headers["retry-after"]}`))).toEqual(
    new Set(["504 undefined", "503 1"]),
  );
  expect((await send(`${url}/health`, undefined, {}, "GET")).status).toBe(200);
});

test("on closing, answers the requests in hand and waits for no idle client", async () => {
  let release;
  const fetched = new Promise((resolve) => {
    release = resolve;
  });
  const origin = await serve((_, response) => release(response));
  const service = await start({ allowFetch: true, allowHosts: ["127.0.0.1"], timeout: 100_000 });
  const idle = connect(new URL(service.url).port, "127.0.0.1").on("error", () => {});
  idle.write("POST /extract HTTP/1.1\r\nHo");
  const answer = sendJson(`${service.url}/markdown`, { url: origin });
  const response = await fetched;
  const closed = service.close();
  await expect(get(`${service.url}/health`)).rejects.toThrow();
  response.end("<p>Last");
  expect(await answer).toMatchObject({ status: 200, text: "Last\n" });
  await closed;
});
