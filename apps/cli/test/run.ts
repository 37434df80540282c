import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/tagmill.js", import.meta.url));
export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

interface RunOptions {
  /** Standard input. With `null` it is left open. */
  input?: string | Uint8Array | null;
  cwd?: string;
  env?: Record<string, string>;
  /** A line of bash to run instead, in which "$@" is the command. */
  shell?: string;
}

/** Starts the built command. It is killed when the test ends. */
export function start(words: string[], { input = "", cwd, env, shell }: RunOptions = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name));
  const command = [process.execPath, BIN, ...words];
  const [program, ...rest] = shell ? ["bash", "-c", shell, "bash", ...command] : command;
  const child = spawn(program, rest, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [out, err]: Buffer[][] = [[], []];
  child.stdout.on("data", (chunk) => out.push(chunk));
  child.stderr.on("data", (chunk) => err.push(chunk));
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const soFar = () => {
    const bytes = Buffer.concat(out);
    return { bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
  };
  const ended = new Promise<ReturnType<typeof soFar> & { code: number | null }>((resolve) =>
    child.on("close", (code) => resolve({ code, ...soFar() })),
  );
  return { child, soFar, ended };
}

/** Runs the built command to its end. */
export function tagmill(words: string[], options: RunOptions = {}) {
  return start(words, options).ended;
}

export function jsonLines(text: string) {
  return text.split("\n").flatMap((line) => (line === "" ? [] : [JSON.parse(line)]));
}

/** Waits for a condition. The test's own time limit ends the wait. */
export async function until(isMet: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isMet())) await sleep(20);
}
