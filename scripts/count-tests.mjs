// Reads vitest's JSON report, prints the totals, and fails on a skip unless the data folder's absence explains it.
import { readFileSync } from "node:fs";

/** @type {{ numPassedTests: number, numFailedTests: number, numTotalTests: number }} */
const report = JSON.parse(readFileSync(process.argv[2], "utf8"));
const skipped = report.numTotalTests - report.numPassedTests - report.numFailedTests;
console.log(`${report.numPassedTests} passed, ${report.numFailedTests} failed, ${skipped} skipped`);
if (skipped > 0 && process.env.TAGMILL_REQUIRE?.split(",").includes("data")) {
  console.error("tests were skipped although everything that they need is here");
  process.exit(1);
}
