import { existsSync } from "node:fs";
import which from "which";
import { dataPath } from "./data.js";

type Need = "data" | "chromium" | "firefox" | "redis";

function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function chromiumPath(): string | undefined {
  return process.env.CHROME_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

export function firefoxPath(): string | undefined {
  return process.env.FIREFOX_PATH ?? findProgram("firefox-esr", "firefox");
}

export function redisServerPath(): string | undefined {
  return findProgram("redis-server");
}

const NEEDS: Record<Need, { isMet(): boolean; advice: string }> = {
  data: {
    isMet: () => existsSync(dataPath("conformance")) && existsSync(dataPath("corpus")),
    advice: "the test data: point TAGMILL_DATA at a folder with conformance/ and corpus/ (see CONTRIBUTING.md)",
  },
  chromium: {
    isMet: () => chromiumPath() !== undefined,
    advice: "Chromium: run `apt-get install chromium`, or set CHROME_PATH",
  },
  firefox: {
    isMet: () => firefoxPath() !== undefined,
    advice: "Firefox: run `apt-get install firefox-esr`, or set FIREFOX_PATH",
  },
  redis: {
    isMet: () => redisServerPath() !== undefined,
    advice: "Redis: run `apt-get install redis-server`",
  },
};

/**
 * For `describe.skipIf(lacks("chromium"))`. Prints how to get what is missing.
 * A need listed in TAGMILL_REQUIRE fails the suite instead, which is how CI forbids skips.
 */
export function lacks(...needs: Need[]): boolean {
  const missing = needs.filter((need) => !NEEDS[need].isMet());
  for (const need of missing) {
    if (process.env.TAGMILL_REQUIRE?.split(",").includes(need)) throw new Error(`Missing ${NEEDS[need].advice}`);
    process.stderr.write(`SKIPPED a suite that needs ${NEEDS[need].advice}\n`);
  }
  return missing.length > 0;
}
