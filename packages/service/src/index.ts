import type { HttpService, ServeOptions } from "./http/options.js";
import type { WorkOptions } from "./workshop/options.js";

export type { HttpService, ServeOptions, WorkOptions };

/** Serves every job over HTTP. It resolves once the workers have started and the port is open. */
export async function serveHttp(options: ServeOptions = {}): Promise<HttpService> {
  return (await import("./http/server.js")).startServer(options);
}

/** Serves every job as a tool of the Model Context Protocol, on standard input and output, until the input ends. */
export async function serveMcp(options: WorkOptions = {}): Promise<void> {
  return (await import("./mcp/server.js")).runServer(options);
}
