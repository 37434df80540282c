// Fuzzes the named targets, or all, each for some minutes of CPU time, and prints the smallest input of each fault.
import { parseArgs } from "node:util";
import { corpusPages, lacks, seededRandom } from "@tagmill/testing";
import { fuzzOnce, fuzzTargets } from "./targets.js";

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: "string", default: "10" }, seed: { type: "string", default: String(Date.now() % 1e9) } },
});
const minutes = Number(options.minutes);
const targets = fuzzTargets(lacks("data") ? [] : corpusPages("speed").map((page) => page.html()));

for (const name of chosen.length > 0 ? chosen : Object.keys(targets)) {
  const random = seededRandom(Number(options.seed));
  const known = new Set<string>();
  const start = process.cpuUsage();
  let inputs = 0;
  for (let minute = 1; minute <= Math.ceil(minutes); minute++) {
    for (; inputs % 256 !== 0 || process.cpuUsage(start).user < Math.min(minute, minutes) * 60e6; inputs++) {
      const fault = fuzzOnce(targets[name], random, known);
      if (fault) console.log(`${name}: ${fault.message}: ${JSON.stringify(fault.input)}`);
    }
    console.log(`${name}, minute ${minute}: ${inputs} inputs from seed ${options.seed}, ${known.size} faults`);
  }
  if (known.size > 0) process.exitCode = 1;
}
