import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { scratch } from "@tagmill/testing/temporary";
import { onTestFinished } from "vitest";
import { until } from "./run.js";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis of the test's own, with its append-only file on. */
export async function startRedis(folder = scratch(), given?: number, ...more: string[]) {
  const port = given ?? (await freePort());
  const server = spawn("redis-server", [...`--bind 127.0.0.1 --port ${port} --appendonly yes`.split(" "), ...more], {
    cwd: folder,
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  server.stdout.on("data", (chunk) => (log += chunk));
  await until(() => log.includes("Ready to accept"));
  const kill = () => {
    server.kill("SIGKILL");
    return once(server, "exit");
  };
  return { env: { TAGMILL_REDIS: `redis://127.0.0.1:${port}` }, folder, port, kill };
}
