import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readPages } from "@tagmill/batch";
import { lacks } from "@tagmill/testing";
import { article, sitePage, TITLES } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { expect, test } from "vitest";
import { jsonLines, start, tagmill, until } from "./run.js";

const FAST = ["--rate", "1000", "-j", "1"];
const links = (...addresses) => addresses.map((address) => `<a href="${address}">link</a>`).join("");
const withoutMenu = (html) => html.replace(/<nav>.*<\/nav>/, "");
const page = (name, ...addresses) => withoutMenu(article(name)) + links(...addresses);
const redirect = (location, more) => (response) => response.writeHead(302, { location, ...more }).end();
const typed = (type, body) => (response) => response.writeHead(200, { "content-type": type }).end(body);

/** `pages` gives the HTML or a handler for each path. */
async function site(pages) {
  const asked = [];
  const origin = await serve((request, response) => {
    if (request.url !== "/favicon.ico") asked.push(request.url);
    const found = typeof pages === "function" ? pages(request.url) : pages[request.url];
    if (typeof found === "function") found(response, request);
    else response.writeHead(found ? 200 : 404, { "content-type": "text/html" }).end(found);
  });
  return { origin, asked };
}
const crawl = async (url, ...more) => {
  const result = await tagmill([...TITLES, url, "--follow", "a", ...FAST, ...more]);
  return { ...result, names: jsonLines(result.stdout).map(({ title, error }) => error ?? title.replace("About ", "")) };
};

async function manual() {
  const other = await site({ "/docs/x": page("elsewhere") });
  const home = page(
    "home",
    "a#one",
    "a#two",
    "%61",
    "old",
    "older",
    "index.html",
    "../blog",
    "//[",
    "mailto:a@b.c",
    "private/x",
  );
  const { origin, asked } = await site({
    "/robots.txt": typed("text/plain", "User-agent: other\nDisallow: /\n\nUser-agent: *\nDisallow: /docs/private"),
    "/docs": redirect("/docs/"),
    "/docs/": home,
    "/docs/index.html": home,
    "/docs/a": page(
      "a",
      "./",
      "sub/b?p=1",
      "data",
      "feed",
      "logo.svg",
      "map.png",
      "out",
      "sneak",
      `${other.origin}/docs/x`,
    ),
    "/docs/old": redirect("/docs/new"),
    "/docs/older": redirect("/docs/new#top"),
    "/docs/new": page("new", "a", "new"),
    "/docs/sub/b?p=1": page("b", "../new"),
    "/docs/data": typed("application/json", "{}"),
    "/docs/feed": typed("application/xml", "<rss><channel><title>News</title></channel></rss>"),
    "/docs/logo.svg": typed("image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
    "/docs/out": redirect(`${other.origin}/docs/x`),
    "/docs/sneak": redirect("/docs/private/y"),
    "/blog": page("blog"),
  });
  return { origin, asked, other };
}

test.each([[[]], ...(lacks("chromium") ? [] : [[["--render", "--settle", "0", "--timeout", "100000"]]])])(
  "fetches each page under the start's folder once, and nothing else, with %j",
  async (options) => {
    const { origin, asked, other } = await manual();
    const { code, names, stderr } = await crawl(`${origin}/docs`, ...options);
    // Only its bytes show that the index file is the folder's page.
    expect([code, names]).toEqual([0, ["home", "a", "new", ...(options.length > 0 ? ["home"] : []), "b"]]);
    const inDocs = [
      "",
      "a",
      "data",
      "feed",
      "index.html",
      "logo.svg",
      "new",
      "old",
      "older",
      "out",
      "sneak",
      "sub/b?p=1",
    ];
    expect([asked.toSorted(), other.asked]).toEqual([
      ["/docs", ...inDocs.map((name) => `/docs/${name}`), "/robots.txt"],
      [],
    ]);
    expect(stderr).toContain("robots.txt forbids 2 links");
  },
);

test.skipIf(lacks("chromium"))("a rendered redirect does not wait for a page that waits for its turn", async () => {
  const { origin, asked } = await site({ "/": page("home", "a", "a/"), "/a": redirect("/a/"), "/a/": page("a") });
  const { names } = await crawl(origin, "--render", "--settle", "0", "--timeout", "100000", "--per-host", "1");
  expect([names, asked]).toEqual([
    ["home", "a"],
    ["/robots.txt", "/", "/a", "/a/"],
  ]);
});

test.skipIf(lacks("chromium"))("a rendered redirect to https does not keep that robots.txt from its turn", async () => {
  const { origin } = await site({ "/": (response) => redirect(origin.replace("http", "https"))(response) });
  const { names } = await crawl(origin, "--render", "--timeout", "100000", "--per-host", "1", "--retries", "0");
  // The server speaks no TLS, so this shows that it was asked.
  expect(names).toEqual([expect.stringContaining("robots.txt cannot be read")]);
});

test("--under widens the crawl, and readPages follows as the command does", async () => {
  const { origin } = await manual();
  expect((await crawl(`${origin}/docs/`, "--under", "/")).names).toEqual(["home", "a", "new", "blog", "b"]);
  const paths = [];
  for await (const { url } of readPages(`${origin}/docs/`, { follow: "a", rate: 1000 }))
    paths.push(url.slice(origin.length));
  expect(paths).toEqual(["/docs/", "/docs/a", "/docs/new", "/docs/sub/b?p=1"]);
});

const endless = (path) => {
  const number = Number(path.slice(1));
  return path === "/robots.txt"
    ? undefined
    : `${page(`p${number}`, "/about")}<a class=next href="/${number + 1}">Next</a>`;
};

test("follows only the links that match, with any job, and says when it stops at --max-pages", async () => {
  const { origin, asked } = await site(endless);
  const cwd = scratch();
  const words = [
    "select",
    "h1",
    "-t",
    `${origin}/0`,
    "--follow",
    "a.next",
    "--format",
    "jsonl",
    "-o",
    "out.jsonl",
    ...FAST,
  ];
  const { code, stderr } = await tagmill([...words, "--max-pages", "3"], { cwd });
  expect([code, asked]).toEqual([0, ["/robots.txt", "/0", "/1", "/2"]]);
  expect(stderr).toContain("stopped at 3 pages with 1 link left");
  await tagmill([...words, "--max-pages", "5", "--resume"], { cwd });
  expect(asked.slice(4)).toEqual(["/robots.txt", "/3", "/4"]);
  expect(readFileSync(join(cwd, "out.jsonl"), "utf8").match(/p\d/g)).toEqual(["p0", "p1", "p2", "p3", "p4"]);
});

test.each([
  ["--rate", ["--rate", "4"], undefined],
  ["Crawl-delay", FAST, "User-agent: tagmill\nCrawl-delay: 0.25"],
])("leaves time between requests, by %s", async (_, options, robots) => {
  const times = [];
  const { origin } = await site((path) => (path === "/robots.txt" ? robots : times.push(Date.now()) && endless(path)));
  const begun = Date.now();
  await tagmill([...TITLES, `${origin}/0`, "--follow", "a.next", "--max-pages", "9", ...options]);
  // Only a floor, which no slow machine can break.
  expect([times.length, times.at(-1) - begun >= 8 * 250]).toEqual([9, true]);
});

test("passes a gate that sets a cookie and leads back, for every page", async () => {
  const guarded =
    (html) =>
    (response, { headers, url }) =>
      headers.cookie?.includes("ok")
        ? response.end(html)
        : redirect("/gate", { "set-cookie": `back=${url}` })(response);
  const { origin } = await site({
    "/": page("home", "a", "b", "c"),
    "/gate": (response, { headers }) =>
      redirect(headers.cookie.slice("back=".length), { "set-cookie": "ok=1" })(response),
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`/${name}`, guarded(page(name))])),
  });
  expect((await crawl(origin)).names).toEqual(["home", "a", "b", "c"]);
});

test.each([
  ["forbids it", typed("text/plain", "User-agent: *\nDisallow: /"), "robots.txt forbids"],
  ["cannot be read", (response) => response.writeHead(500).end(), "robots.txt cannot be read"],
])("fetches no page if robots.txt %s", async (_, robots, cause) => {
  const { origin, asked } = await site({ "/robots.txt": robots, "/": page("home") });
  const { code, names } = await crawl(origin, "--retries", "0");
  expect([code, names, asked]).toEqual([4, [expect.stringContaining(cause)], ["/robots.txt"]]);
});

test("a start in a list that is no http URL is one error", async () => {
  const { origin } = await site({ "/": page("home") });
  const cwd = scratch({ list: `mailto:a@b.c\nfile:///none.html\n${origin}/` });
  const { stdout } = await tagmill([...TITLES, "--input-list", "list", "--follow", "a", ...FAST], { cwd });
  const refused = { error: expect.stringContaining("http and https") };
  expect(jsonLines(stdout)).toMatchObject([refused, refused, { title: "About home" }]);
});

test("a broken link and a circle of redirects are errors", async () => {
  const { origin } = await site({
    "/": page("home", "gone", "ping"),
    "/ping": redirect("/pong"),
    "/pong": redirect("/ping"),
  });
  expect((await crawl(origin)).names).toEqual([
    "home",
    expect.stringContaining("404"),
    expect.stringContaining("redirected more"),
  ]);
});

test.each([
  ["-o", "out.jsonl"],
  ["--output-dir", "out"],
])("resumes after a kill, with %s", async (flag, output) => {
  let isStuck = true;
  const { origin, asked } = await site((path) => {
    const number = Number(path.slice(1));
    if (!(number < 40)) return undefined;
    return number >= 20 && isStuck
      ? () => {}
      : page(`p${number}`, ...[2 * number, 2 * number + 1].filter((next) => next < 40));
  });
  const cwd = scratch();
  const words = [...TITLES, `${origin}/1`, "--follow", "a", flag, output, ...FAST];
  const files = () => readdirSync(join(cwd, output), { recursive: true }).filter((name) => name.endsWith(".json"));
  const written = () => {
    if (!existsSync(join(cwd, output))) return [];
    const paths = flag === "-o" ? [output] : files().map((name) => join(output, name));
    return paths.flatMap((path) => readFileSync(join(cwd, path), "utf8").match(/p\d+/g) ?? []);
  };
  const { child, ended } = start(words, { cwd });
  await until(() => written().length === 19);
  child.kill("SIGKILL");
  await ended;
  isStuck = false;
  expect((await tagmill([...words, "--resume"], { cwd })).code).toBe(0);
  expect(written().sort()).toEqual(Array.from({ length: 39 }, (_, index) => `p${index + 1}`).sort());
  expect(asked.filter((path) => Number(path.slice(1)) < 19)).toHaveLength(18);
});

test("--learn learns from the first pages, and fetches none twice", async () => {
  const { origin, asked } = await site((path) => {
    const number = Number(path.slice(1));
    return number < 20 ? withoutMenu(sitePage(`topic${number}`)) + links(`/${(number + 1) % 20}`) : undefined;
  });
  const { stdout } = await tagmill(["extract", `${origin}/0`, "--follow", "a", "--learn", "--format", "json", ...FAST]);
  expect(jsonLines(stdout).map(({ usedTemplate }) => usedTemplate)).toEqual(Array(20).fill(true));
  expect(asked.filter((path) => path !== "/robots.txt")).toHaveLength(20);
});

test.each([
  [["page.html", "--follow", "a"], "starts from the http or https URL"],
  [["http://127.0.0.1:1/", "--follow", "a >"], "--follow"],
  [["http://127.0.0.1:1/", "--max-pages", "3"], "add --follow"],
])("%j is refused", async (words, cause) => {
  expect(await tagmill(["extract", ...words])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test.for([[[]], [["--render"]]])(
  "a link's query is sent in its page's encoding, given %j",
  async ([more], { skip }) => {
    skip(more.length > 0 && lacks("chromium"));
    // In GBK, these four bytes are 中文.
    const html = `<meta charset=gbk>${links(" \xd6\xd0?q=\xd6\xd0\n\xce\xc4 &amp;r=&#x1f600;%41#\xd6\xd0 ", "b?x=1 ")}`;
    const { origin, asked } = await site((path) =>
      path === "/" ? typed("text/html", Buffer.from(html, "latin1")) : "<p>",
    );
    await tagmill(["markdown", `${origin}/`, "--follow", "a", ...FAST, ...more]);
    expect(asked.slice(2).sort()).toEqual(["/%E4%B8%AD?q=%D6%D0%CE%C4%20&r=%26%23128512%3BA", "/b?x=1"]);
  },
);
