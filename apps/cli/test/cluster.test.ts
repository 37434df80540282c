import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lacks } from "@tagmill/testing";
import { article, articles, sitePage, TITLES, warcGz, warcResponse } from "@tagmill/testing/pages";
import { scratch, serve } from "@tagmill/testing/temporary";
import { describe, expect, test } from "vitest";
import { freePort, startRedis } from "./redis.js";
import { jsonLines, start, tagmill, until } from "./run.js";

const SUBMIT = ["cluster", "submit", "--job-dir", "job", "--piece-size", "4"];
const WORK = ["cluster", "work", "--jobs", "1", "--stall-timeout", "2000"];

test("with Redis unreachable, says so and leaves out the password", async () => {
  const port = await freePort();
  const options = { cwd: scratch({ "a.html": "" }), env: { TAGMILL_REDIS: `redis://:secret@127.0.0.1:${port}` } };
  for (const words of [[...SUBMIT, "extract", "a.html"], WORK]) {
    const { code, stderr } = await tagmill(words, options);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(`^tagmill: cannot reach Redis at 127.0.0.1:${port}: connection refused;.*\n$`),
    ]);
  }
});

describe.skipIf(lacks("redis"))("a cluster", () => {
  test("collects no Markdown under the name of JSON or CSV", async () => {
    const options = { cwd: scratch(articles("in", 1)), env: (await startRedis()).env };
    await tagmill([...SUBMIT, "extract", "in"], options);
    await tagmill([...WORK, "--until-empty"], options);
    const collect = (output) => tagmill(["cluster", "collect", "job", "-o", output], options);
    for (const output of ["out.jsonl", "out.csv.gz"]) {
      expect(await collect(output)).toMatchObject({ code: 2, stderr: expect.stringContaining("with --format") });
      expect(existsSync(join(options.cwd, output))).toBe(false);
    }
    expect((await collect("out.txt")).code).toBe(0);
  });

  test("gives a local run's records though a worker is killed in mid-piece and Redis restarts", async () => {
    let isHeld = false;
    const origin = await serve((request, response) => {
      if (request.url === "/held" && !isHeld) isHeld = true;
      else response.end(article(String(request.url)));
    });
    const archive = warcGz([..."abcdef"].map((word) => warcResponse(`http://example.com/${word}`, article(word))));
    const cwd = scratch({
      ...articles("in", 30),
      "in/bad.html": "%PDF-1.4",
      "in/cut.warc.gz": archive.subarray(0, -50),
    });
    const job = ["extract", "in/0000.html", `${origin}/held`, "in", "--format", "json"];
    const redis = await startRedis();
    const { env } = redis;
    expect((await tagmill([...SUBMIT, ...job], { cwd, env })).code).toBe(0);

    const doomed = start(WORK, { env });
    await until(() => isHeld);
    const others = [start(WORK, { env }), start(WORK, { env })];
    const collector = start(["cluster", "collect", "job", "-o", "out.jsonl"], { cwd, env });
    await until(
      () => others.some((worker) => worker.soFar().stderr.includes("done")) && existsSync(join(cwd, "out.jsonl")),
    );
    await redis.kill();
    doomed.child.kill("SIGKILL");
    await until(() => collector.soFar().stderr.includes("lost Redis"));
    await startRedis(redis.folder, redis.port);

    const collected = await collector.ended;
    const local = await tagmill(job, { cwd });
    expect(jsonLines(local.stdout)).toHaveLength(39);
    expect([collected.code, readFileSync(join(cwd, "out.jsonl"), "utf8")]).toEqual([4, local.stdout]);
  });

  test("queues again what Redis has lost, and needs no Redis once the results are in", async () => {
    const cwd = scratch(articles("in", 10));
    const lost = await startRedis();
    await tagmill([...SUBMIT, "extract", "in", "--format", "csv"], { cwd, env: lost.env });
    await lost.kill();
    const { env } = await startRedis();
    const worker = start(WORK, { env });
    const local = await tagmill(["extract", "in", "--format", "csv"], { cwd });
    expect(await tagmill(["cluster", "collect", "job"], { cwd, env })).toMatchObject({ code: 0, stdout: local.stdout });
    expect((await tagmill(["cluster", "collect", "job"], { cwd, env: lost.env })).stdout).toBe(local.stdout);
    worker.child.kill("SIGTERM");
    expect((await worker.ended).code).toBe(0);
  });

  test("learns each site once for all pieces", async () => {
    const cwd = scratch(Object.fromEntries([..."abcde"].map((word) => [`in/${word}.html`, sitePage(word)])));
    const { env } = await startRedis();
    await tagmill([...SUBMIT, "extract", "in", "--learn", "--format", "json"], { cwd, env });
    await tagmill([...WORK, "--until-empty"], { env });
    const { stdout } = await tagmill(["cluster", "collect", "job"], { cwd, env });
    expect(jsonLines(stdout).map(({ usedTemplate }) => usedTemplate)).toEqual(Array(5).fill(true));
  });

  test("a piece that keeps failing gives an error for each of its inputs", async () => {
    const cwd = scratch(articles("in", 6));
    const { env } = await startRedis();
    await tagmill([...SUBMIT, ...TITLES, "in"], { cwd, env });
    const piece = join(cwd, "job/pieces/1.json");
    const sound = readFileSync(piece);
    rmSync(piece);
    expect((await tagmill([...WORK, "--until-empty"], { env })).code).toBe(0);
    writeFileSync(piece, sound);
    const { code, stdout } = await tagmill(["cluster", "collect", "job"], { cwd, env });
    expect([code, jsonLines(stdout).map(({ error }) => error !== undefined)]).toEqual([
      4,
      [false, false, false, false, true, true],
    ]);
  });

  test("writes a file for each page, and refuses a used folder or another version", async () => {
    const cwd = scratch(articles("in", 2));
    const { env } = await startRedis();
    const submit = () =>
      tagmill(["cluster", "submit", "extract", "in", "--output-dir", "out", "--job-dir", "job"], { cwd, env });
    await submit();
    await tagmill([...WORK, "--until-empty"], { env });
    await tagmill(["cluster", "collect", join(cwd, "job")], { env });
    expect(readFileSync(join(cwd, "out/0001.md"), "utf8")).toContain("topic0001");
    expect((await submit()).stderr).toContain("is not empty");
    writeFileSync(join(cwd, "job/job.json"), '{"version":9}');
    expect((await tagmill(["cluster", "collect", "job"], { cwd, env })).stderr).toContain("version 9");
  });

  test("a missing or wrong password is named as the cause", async () => {
    const { port } = await startRedis(scratch(), undefined, "--requirepass", "right");
    const work = (login) => tagmill([...WORK, "--until-empty", "--redis", `redis://${login}127.0.0.1:${port}`]);
    const [none, wrong, right] = await Promise.all([work(""), work(":hunter2@"), work(":right@")]);
    expect([none.code, wrong.code, right.code]).toEqual([2, 2, 0]);
    expect(none.stderr).toContain("needs a password");
    expect(wrong.stderr).toContain("refused the user name or the password");
    expect(none.stderr + wrong.stderr).not.toMatch(/redis-server|hunter2/);
  });

  test.skipIf(lacks("chromium"))("a worker without a browser that runs stops, and costs no piece a try", async () => {
    const cwd = scratch(articles("in", 2));
    const { env } = await startRedis();
    await tagmill([...SUBMIT, ...TITLES, "in", "--render", "--no-sandbox", "--piece-size", "1"], { cwd, env });
    // As many as a piece has tries.
    for (const browser of ["/bin/false", "/none", "/none", "/none", "/none"]) {
      const { code, stderr } = await tagmill(WORK, { env: { ...env, CHROME_PATH: browser } });
      expect([code, stderr]).toEqual([2, expect.stringContaining("its piece is left to another")]);
    }
    expect((await tagmill([...WORK, "--until-empty"], { env })).code).toBe(0);
    const { stdout } = await tagmill(["cluster", "collect", "job"], { cwd, env });
    expect(jsonLines(stdout).map(({ title }) => title)).toEqual(["About topic0000", "About topic0001"]);
  });

  test("a worker that cannot see the inputs leaves them to one that has yet to look", async () => {
    let release: (() => void) | undefined;
    const origin = await serve((_, response) => {
      release = () => response.end(article("held"));
    });
    const cwd = scratch(articles("in", 1));
    const { env } = await startRedis();
    await tagmill([...SUBMIT, ...TITLES, origin, "in", "--piece-size", "1", "--timeout", "100000"], { cwd, env });
    start(["cluster", "work", "-j", "1"], { env });
    await until(() => release !== undefined);
    renameSync(join(cwd, "in"), join(cwd, "away"));
    const blind = start(WORK, { env });
    await until(() => blind.soFar().stderr.split("is left to another worker").length > 5);
    blind.child.kill("SIGTERM");
    await blind.ended;
    renameSync(join(cwd, "away"), join(cwd, "in"));
    release?.();
    expect((await tagmill(["cluster", "collect", "job"], { cwd, env })).code).toBe(0);
  });

  test("collect resumes only the same unchanged inputs, and never replaces one", async () => {
    const cwd = scratch({ "jan/a.html": article("jan"), "feb/a.html": article("feb"), list: "jan/a.html\n" });
    const { env } = await startRedis();
    const run = (...words) => tagmill(["cluster", ...words], { cwd, env });
    await run("submit", "--job-dir", "one", ...TITLES, "--input-list", "list");
    await run("submit", "--job-dir", "again", ...TITLES, join(cwd, "jan"));
    await run("submit", "--job-dir", "other", ...TITLES, "feb");
    await tagmill([...WORK, "--until-empty"], { env });
    await run("collect", "one", "-o", "out");
    expect((await run("collect", "again", "-o", "out", "--resume")).stderr).toContain("1 from an earlier run");
    expect((await run("collect", "other", "-o", "out", "--resume")).stderr).toContain("begun with other inputs");
    for (const input of ["jan/a.html", "list"]) {
      expect((await run("collect", "one", "-o", input, "--overwrite")).stderr).toContain("is one of the inputs");
    }
    writeFileSync(join(cwd, "jan/a.html"), article("new"));
    expect((await run("collect", "one", "-o", "out", "--resume")).stderr).toContain("jan/a.html is not as it was");
    expect((await run("collect", "one")).stderr).toContain("jan/a.html has changed since the job was submitted");
    expect(jsonLines(readFileSync(join(cwd, "out"), "utf8"))).toEqual([{ source: "jan/a.html", title: "About jan" }]);
  });
});
