import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError, Failure, TimedOut } from "@tagmill/batch/internal";

export type Address = { name: string } & ({ host: string; port: number } | { path: string });

/** Time for a listener that has hung up to answer our data with a reset. */
const RESET_TIME = 100;
/** A listener may keep its side open for as long as it likes. */
const CLOSE_PATIENCE = 1_000;

export function parseAddress(name: string): Address {
  const match = /^(?:\[([^\]]+)\]|([^:/\\]+)):(\d+)$/.exec(name);
  const port = Number(match?.[3]);
  if (match && port >= 1 && port <= 65_535) return { name, host: match[1] ?? match[2], port };
  if (/[/\\]/.test(name) ? !name.includes("://") : /^(?!\d*$)[^:]+$/.test(name)) return { name, path: name };
  throw new Failure("Give HOST:PORT, such as 127.0.0.1:9000, or the path of a Unix socket.");
}

/** Connects, writes `text` as UTF-8, and closes. */
export async function send(address: Address, text: string, timeout: number): Promise<void> {
  const deadline = AbortSignal.timeout(timeout);
  const socket = connect({ ...address, allowHalfOpen: true }).resume();
  const closed = once(socket, "close", { signal: deadline });
  const write = (data: Uint8Array): Promise<void> =>
    new Promise((resolve, reject) => socket.write(data, (error) => (error ? reject(error) : resolve())));
  let isWritten = false;
  const writeAll = async (): Promise<void> => {
    const bytes = Buffer.from(text);
    await once(socket, "connect");
    // The first write to a connection that the listener has closed succeeds; only a later one fails.
    await write(bytes.subarray(0, -1));
    await sleep(RESET_TIME);
    await write(bytes.subarray(-1));
    isWritten = true;
    socket.end();
    await sleep(CLOSE_PATIENCE, undefined, { ref: false });
  };
  try {
    await Promise.race([closed, writeAll()]);
  } catch (error) {
    if (!deadline.aborted) throw new Failure(`cannot send to ${address.name}: ${describeError(error)}`);
    if (isWritten) return;
    throw new TimedOut(`timed out while sending to ${address.name}; to wait longer, raise --timeout`);
  } finally {
    socket.destroy();
  }
}
