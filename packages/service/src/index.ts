import type { HttpService, ServeOptions } from "./http/options.js";
import type { McpOptions } from "./mcp/options.js";

export type { WorkOptions } from "./work/options.js";
export type { HttpService, McpOptions, ServeOptions };

/** Serves every job over HTTP. It resolves once the workers have started and the port is open. */
export async function serveHttp(options: ServeOptions = {}): Promise<HttpService> {
  return (await import("./http/server.js")).startServer(options);
}

/** Serves every job as a tool of the Model Context Protocol, on standard input and output, until the input ends. */
export async function serveMcp(options: McpOptions = {}): Promise<void> {
  return (await import("./mcp/server.js")).runServer(options);
}
