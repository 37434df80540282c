// Installs and builds with nothing but Node and npm, then runs a task. Plain JavaScript, since it runs first.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {{ name: string, packageManager: string, bin: { tagmill: string } }} */
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task, ...taskArguments] = process.argv.slice(2);
/** Once the command has been built, checking that it is up to date says nothing unless it fails. */
const isQuiet = task === "start" && existsSync(join(root, manifest.bin.tagmill));

/**
 * Runs a command, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} commandArguments
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {void}
 */
function run(command, commandArguments, options) {
  const { status, error, stdout, stderr } = spawnSync(command, commandArguments, {
    cwd: root,
    stdio: "inherit",
    ...options,
  });
  if (error) console.error(`cannot run ${command}: ${error.message}`);
  if (status === 0) return;
  if (stdout || stderr) console.error(`${stdout}${stderr}`);
  process.exit(status ?? 2);
}

/**
 * Runs the pinned pnpm, leaving standard input and output to the task.
 * @param {...string} pnpmArguments
 * @returns {void}
 */
function pnpm(...pnpmArguments) {
  run("npx", ["-y", manifest.packageManager, ...pnpmArguments], {
    stdio: isQuiet ? ["ignore", "pipe", "pipe"] : ["ignore", 2, 2],
    shell: process.platform === "win32",
    env: { ...process.env, npm_config_global: "false", TURBO_TELEMETRY_DISABLED: "1" },
  });
}

/**
 * @param {...string} turboArguments
 * @returns {void}
 */
function installAndBuild(...turboArguments) {
  pnpm("install", "--frozen-lockfile", "--config.confirmModulesPurge=false");
  pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only", ...turboArguments);
}

/**
 * While it prepares a git URL for `npm install -g`, npm links the global folder to its temporary clone. It would then
 * unpack through that link and delete the clone, leaving nothing installed.
 * @returns {void}
 */
function unlinkGlobalClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isFromGit } = process.env;
  if (isGlobal !== "true" || !isFromGit || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(link) !== realpathSync(root))
    return;
  unlinkSync(link);
  mkdirSync(link);
}

if (task === "prepare") {
  if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
    installAndBuild("--filter=@tagmill/cli");
    unlinkGlobalClone();
  }
} else if (task === "start") {
  installAndBuild("--filter=@tagmill/cli");
  run(process.execPath, [join(root, manifest.bin.tagmill), ...taskArguments], { cwd: process.env.INIT_CWD ?? root });
} else if (task === "test") {
  installAndBuild();
  run(process.execPath, [join(root, "node_modules/vitest/vitest.mjs"), "run", ...taskArguments], {});
} else if (task === "demo") {
  installAndBuild("--filter=@tagmill/demo^...");
  run(process.execPath, [join(root, "node_modules/vite/bin/vite.js"), "apps/demo", ...taskArguments], {});
} else {
  console.error("usage: node scripts/run.mjs prepare | start | test | demo");
  process.exit(2);
}
