import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { errorCode } from "../failure.js";
import { OutputError, writing } from "./descriptor.js";
import { temporary } from "./temporary.js";

const HEARTBEAT = 5000;
/** A holder on another machine cannot be asked, and counts as gone after this much silence. */
const LONGEST_SILENCE = 6 * HEARTBEAT;

/** The locks of this process. In a container, a run that was killed may well have had the same process number. */
const held = new Set<number>();

/** A killed process still answers until its parent collects it, which in a container may be never. Linux tells. */
function isZombie(pid: number): boolean {
  const path = `/proc/${pid}/status`;
  return existsSync(path) && /^State:\s*Z/m.test(readFileSync(path, "utf8"));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Who holds the lock, unless it was left behind by a run that was killed. */
function holderOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const [, pid, host] = /^(\d+) (.*)\n$/.exec(readFileSync(path, "utf8")) ?? [];
  if (host === hostname()) {
    return (Number(pid) === process.pid ? held.has(stats.ino) : isRunning(Number(pid))) ? `process ${pid}` : undefined;
  }
  if (Date.now() - stats.mtimeMs > LONGEST_SILENCE) return undefined;
  return pid === undefined ? "just begun" : `process ${pid} on ${host}`;
}

function create(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid} ${hostname()}\n`, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    return false;
  }
}

/** Keeps other runs away from `output`, by a file at `path`. Gives the function that lets them in again. */
export function lock(output: string, path: string): Promise<() => void> {
  return writing(output, () => {
    while (!create(path)) {
      const holder = holderOf(path);
      if (holder) {
        throw new OutputError(
          `another run (${holder}) is writing to ${output}; wait for it or, if it has ended, delete ${path}`,
        );
      }
      rmSync(path, { force: true });
    }
    const { ino } = statSync(path);
    const file = temporary(path);
    held.add(ino);
    const heartbeat = setInterval(() => {
      try {
        utimesSync(path, new Date(), new Date());
      } catch {
        // Storage that has gone is reported by the next write.
      }
    }, HEARTBEAT).unref();
    return () => {
      clearInterval(heartbeat);
      held.delete(ino);
      file.remove();
    };
  });
}
