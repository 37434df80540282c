// Measurements that need a process of their own.
import { execFileSync } from "node:child_process";
import { dataPath, repositoryPath } from "@tagmill/testing";
import { COMMAND } from "./command.js";
import { median } from "./measure.js";

const START_UP_ROUNDS = 60;

function runNode(words: string[]): string {
  // Extra certificates slow every start of Node alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return execFileSync(process.execPath, words, { env, encoding: "utf8", cwd: repositoryPath("tools/bench") });
}

/** In a small process, since the time that a large one takes to spawn another would flatter the ratio. */
const START_UP_PROGRAM = `
  const { execFileSync } = require("node:child_process");
  const contenders = JSON.parse(process.argv[1]);
  const times = contenders.map(() => []);
  for (let round = 0; round < ${START_UP_ROUNDS}; round++) {
    contenders.forEach((words, index) => {
      const start = performance.now();
      execFileSync(process.execPath, words);
      times[index].push(performance.now() - start);
    });
  }
  console.log(JSON.stringify(times));`;

export function compareStartUp(): string {
  const page = repositoryPath("examples/article.html");
  const contenders = [
    ["-e", "0"],
    [COMMAND, "select", "h2", page],
    [COMMAND, "extract", page],
  ];
  const times: number[][] = JSON.parse(runNode(["-e", START_UP_PROGRAM, JSON.stringify(contenders)]));
  const [bare, ...ours] = times.map(median);
  const [select, extract] = ours.map((time) => `${time.toFixed(1)} ms, ${(time / bare).toFixed(2)}×`);
  return `Start to exit: \`node -e 0\` ${bare.toFixed(1)} ms; \`tagmill select\` ${select}; \`extract\` ${extract}`;
}

/** Plain JavaScript, since a TypeScript loader would add its own memory to the figure. */
const STREAM_PROGRAM = `
  import { readdirSync, readFileSync } from "node:fs";
  import { gunzipSync } from "node:zlib";
  import { events } from "@tagmill/normalizer";
  const folder = process.argv[1];
  function* chunks() {
    for (let size = 0; size < 1e9; ) {
      for (const file of readdirSync(folder)) {
        const bytes = gunzipSync(readFileSync(folder + "/" + file));
        size += bytes.length;
        yield bytes;
      }
    }
  }
  let count = 0;
  for await (const _ of events(chunks(), { encoding: "utf-8" })) count++;
  console.log(count, process.resourceUsage().maxRSS, process.uptime());`;

export function measureStream(): string {
  const printed = runNode(["--input-type=module", "-e", STREAM_PROGRAM, dataPath("corpus/speed/pages")]);
  const [count, kibibytes, seconds] = printed.split(" ").map(Number);
  return `A 1 GB stream: ${count} events in ${seconds.toFixed(0)} s, at most ${(kibibytes * 1.024e-3).toFixed(0)} MB resident`;
}
