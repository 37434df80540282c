import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { article, sitePage, warcGz, warcResponse } from "@tagmill/testing/pages";
import { scratch } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { EXAMPLES, jsonLines, tagmill } from "./run.js";

const extract = async (...words: string[]) =>
  (await tagmill(["extract", "article.html", "--url", "https://news.example.com/a", ...words], { cwd: EXAMPLES }))
    .stdout;

describe("extract", () => {
  test("gives the story as Markdown, under its title and without its surroundings", async () => {
    const markdown = await extract();
    expect(markdown).toMatch(/^# The tide mill at Orwick grinds again\n\n/);
    expect(markdown).toContain("[survey made in 1911](https://news.example.com/archive/1911-survey)");
    expect(markdown).toContain("![The oak wheel at low water](https://news.example.com/images/mill-wheel.jpg)");
    expect(markdown).not.toMatch(/cookies|Most read|grandfather|Tide tables/);
  });

  test("--select and --remove overrule the choice", async () => {
    const input = "<nav>Home</nav><main><p>One <b>ad</b><p class=x>Two</main><footer>End</footer>";
    const words = "extract --format text --select main --select footer --remove b --remove .x".split(" ");
    expect((await tagmill(words, { input })).stdout).toBe("One\n\nEnd\n");
    expect(await tagmill(["extract", "--remove", "p >"], { input })).toMatchObject({ code: 2, stdout: "" });
  });

  test("drops links and images, and adds front matter and comments", async () => {
    const markdown = await extract("--no-links", "--no-images", "--front-matter", "--comments");
    expect(markdown).toMatch(
      /^---\n.*author: "Jane Doe"\n.*---\n\n# The tide mill.*survey made in 1911.*\n---\n\n.*grandfather/s,
    );
    expect(markdown).not.toContain("](");
  });

  test("gives one line of JSON with every form", async () => {
    expect(jsonLines(await extract("--format", "json"))).toMatchObject([
      {
        source: "article.html",
        author: "Jane Doe",
        text: expect.stringContaining("The mill needs no river."),
        markdown: expect.stringContaining("## Nine years of weekends"),
        html: expect.stringContaining("<h2>Nine years of weekends</h2>"),
      },
    ]);
  });

  test("a title stays text", async () => {
    const input = article("*a* &lt;script&gt;");
    expect((await tagmill(["extract", "--format", "html"], { input })).stdout).toMatch(
      /^<h1>About \*a\* &lt;script&gt;<\/h1>/,
    );
    expect((await tagmill(["extract"], { input })).stdout.split("\n")[0]).not.toMatch(/ \*a| <script/);
  });

  test("--explain says what became of each block, and where it is", async () => {
    const lines = await extract("--explain");
    expect(lines).toMatch(/^keep [01]\.\d\d 42:\d+ +<p> "The mill needs no river/m);
    expect(lines).toMatch(/^drop .*"Most read"/m);
  });
});

describe("site templates", () => {
  const WORDS = ["otters", "herons", "eels", "reeds"];
  const site = (folder: string) => Object.fromEntries(WORDS.map((word) => [`${folder}/${word}.html`, sitePage(word)]));
  const USED = ["extract", "--format", "json", "--fields", "usedTemplate"];
  const used = (stdout: string) => jsonLines(stdout).map(({ usedTemplate }) => usedTemplate);

  test("learn writes a template that extract applies, however it was saved", async () => {
    const cwd = scratch({ ...site("site"), "new.html": sitePage("newts") });
    expect(await tagmill(["learn", "site", "-o", "site.json"], { cwd })).toMatchObject({ code: 0, stderr: "" });
    writeFileSync(join(cwd, "wide.json"), `\ufeff${readFileSync(join(cwd, "site.json"), "utf8")}`, "utf16le");
    for (const template of ["site.json", "wide.json"]) {
      expect(used((await tagmill([...USED, "new.html", "--template", template], { cwd })).stdout)).toEqual([true]);
    }
  });

  test("a template of another version is refused before any page is read", async () => {
    const cwd = scratch({ "t.json": '{"format":"tagmill-template","version":99}' });
    const { code, stderr } = await tagmill(["extract", "--template", "t.json"], { cwd, input: null });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^tagmill: t.json: .*version 99/)]);
  });

  test("learn needs two pages, and never writes over one", async () => {
    const cwd = scratch(site("site"));
    expect((await tagmill(["learn", "site/eels.html"], { cwd })).stderr).toContain("at least two pages");
    expect((await tagmill(["learn", "site", "-o", "site/eels.html"], { cwd })).stderr).toContain("one of the inputs");
  });

  test("--learn groups pages by folder and by host, even when hosts take turns", async () => {
    const records = WORDS.flatMap((word) => [
      warcResponse(`http://site.example/${word}`, sitePage(word)),
      warcResponse(`http://${word}.example/`, sitePage(word)),
    ]);
    const cwd = scratch({ ...site("in/a"), "in/b/alone.html": sitePage("newts"), "in/c.warc.gz": warcGz(records) });
    const { stdout } = await tagmill([...USED, "in", "--learn"], { cwd });
    expect(used(stdout)).toEqual([...WORDS.map(() => true), false, ...WORDS.flatMap(() => [true, false])]);
  });
});
