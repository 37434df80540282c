// Times every operation on every shape at two sizes, each shape in a process of its own with a 1 GB heap.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { OPERATIONS, runWithinLimits } from "./operations.js";
import { SHAPES } from "./shapes.js";

const GROWTH = 10;
/** Caches and the garbage collector make linear work somewhat worse than tenfold; quadratic work is a hundredfold. */
const MOST_GROWTH = 30;
/** Below this many milliseconds, a ratio is noise. */
const NOTICEABLE = 250;
const SECONDS_FOR_A_SHAPE = 300;
/** Here the result itself is quadratic: each cell's text holds that of all the tables inside it. */
const QUADRATIC_RESULTS = new Set(["tables of layoutAroundMuch"]);

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string", default: "2000" }, child: { type: "boolean" } },
});

function cpuMilliseconds(operation: (html: string) => unknown, html: string): { time: number; limit?: string } {
  const before = process.cpuUsage();
  const limit = runWithinLimits(operation, html);
  const { user, system } = process.cpuUsage(before);
  return { time: (user + system) / 1000, limit };
}

function measureShape(name: string): void {
  const [small, large] = [1, GROWTH].map((factor) => SHAPES[name](Number(options.size) * factor));
  const notes: string[] = [];
  let slowest = { name: "", time: 0 };
  for (const [operationName, operation] of Object.entries(OPERATIONS)) {
    const [first, second, { time, limit }] = [small, small, large].map((html) => cpuMilliseconds(operation, html));
    const smallTime = Math.min(first.time, second.time);
    if (time > slowest.time) slowest = { name: operationName, time };
    if (limit !== undefined) notes.push(`${operationName}: limit ${limit}`);
    const most = QUADRATIC_RESULTS.has(`${operationName} of ${name}`) ? GROWTH * MOST_GROWTH : MOST_GROWTH;
    const isFine = (milliseconds: number): boolean => milliseconds < NOTICEABLE || milliseconds <= most * smallTime;
    // One full collection, of what earlier operations left, can double a time.
    if (isFine(time) || isFine(cpuMilliseconds(operation, large).time)) continue;
    notes.push(`${operationName}: GREW ${(time / smallTime).toFixed(0)}× to ${time.toFixed(0)} ms`);
    process.exitCode = 1;
  }
  console.log([`${name}: slowest is ${slowest.name}, ${slowest.time.toFixed(0)} ms`, ...notes].join("; "));
}

if (options.child) measureShape(chosen[0]);
else {
  for (const name of chosen.length > 0 ? chosen : Object.keys(SHAPES)) {
    const command = ["--max-old-space-size=1024", ...process.execArgv, fileURLToPath(import.meta.url)];
    const { status, signal } = spawnSync(process.execPath, [...command, "--child", "--size", options.size, name], {
      stdio: "inherit",
      timeout: SECONDS_FOR_A_SHAPE * 1000,
    });
    if (status === 0) continue;
    console.log(`${name}: FAILED${signal ? ` by ${signal}` : ""}`);
    process.exitCode = 1;
  }
}
