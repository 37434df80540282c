import {
  BATCH_OPTIONS,
  createReading,
  createRequest,
  JOBS,
  loadJob,
  loadWorkers,
  optionsOf,
  READING_OPTIONS,
} from "@tagmill/batch/internal";
import { expect, onTestFinished, test } from "vitest";

const { Overloaded, Pool } = await loadWorkers();
const page = (html) => ({ source: "-", bytes: Buffer.from(html) });

async function taskOf(job, options, reading = {}) {
  return {
    request: await createRequest(job, options, { isRemote: true }),
    reading: createReading(reading),
    shared: false,
  };
}

function poolOf(options) {
  const pool = new Pool(options);
  onTestFinished(() => pool.close());
  return pool;
}

test.each(Object.keys(JOBS))("no option of %s has the name or the letter of one that every job has", async (name) => {
  const all = [...optionsOf(await loadJob(name)), ...READING_OPTIONS, ...BATCH_OPTIONS];
  const names = all.flatMap((option) => [option.name, ...(option.short ?? [])]);
  expect(names).toEqual([...new Set(names)]);
});

test("words and JSON make the same request, which holds no defaults", async () => {
  const request = await createRequest(
    "extract",
    { links: "false", images: "true", fields: "title, text" },
    { format: "json" },
  );
  expect(request.options).toEqual({ links: false, fields: ["title", "text"] });
  expect(await createRequest("extract", { links: false, fields: ["title", "text"] }, { format: "json" })).toEqual(
    request,
  );
});

test("someone else's request reads and writes no file, and runs no module", async () => {
  await expect(taskOf("normalize", { write: true })).rejects.toThrow("--write can be given only to the command");
  await expect(taskOf("extract", { template: import.meta.filename })).rejects.toThrow(/^template: /);
  await expect(taskOf(new URL("fixtures/user-job.mjs", import.meta.url).href, {})).rejects.toThrow("there is no job");
});

test("one worker serves different jobs in turn, and says what is to blame for an error", async () => {
  const pool = poolOf({ jobs: 1 });
  const tasks = await Promise.all([
    taskOf("select", { selector: "b", text: true }),
    taskOf("select", { selector: "b >" }),
    taskOf("scrape", { recipe: 'fields:\n  n: integer(content("b"))' }),
  ]);
  const limited = { ...tasks[0], request: { ...tasks[0].request, limits: { pageSize: 3 } } };
  expect(
    await Promise.all([...tasks, limited, tasks[0]].map((task) => pool.runPage(task, page("<b>12</b>")))),
  ).toMatchObject([
    { body: "12\n" },
    { fault: "request" },
    { body: '[\n  {"n":12}\n]\n' },
    { fault: "limit" },
    { body: "12\n" },
  ]);
});

test("a full queue refuses at once, and a page that is withdrawn makes room", async () => {
  const pool = poolOf({ jobs: 1, mostWaiting: 1 });
  const task = await taskOf("select", { selector: "b", text: true });
  const leaving = new AbortController();
  const [first, withdrawn] = [pool.runPage(task, page("<b>1")), pool.runPage(task, page("<b>2"), leaving.signal)];
  await expect(pool.runPage(task, page("<b>3"))).rejects.toThrow(Overloaded);
  leaving.abort(new Error("gone"));
  await expect(withdrawn).rejects.toThrow("gone");
  expect(await Promise.all([first, pool.runPage(task, page("<b>4"))])).toMatchObject([
    { body: "1\n" },
    { body: "4\n" },
  ]);
});

test("a name in .csv is refused for a job that writes none, unless the format is given", async () => {
  await expect(createRequest("data", {}, { output: "out.CSV.gz" })).rejects.toThrow("data writes no CSV");
  expect((await createRequest("data", {}, { output: "out.csv", format: "jsonl" })).format).toBe("jsonl");
  expect((await createRequest("list", {}, { output: "out.csv" })).format).toBe("csv");
});
