import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { about, Failure } from "@tagmill/batch/internal";
import { loadOffers } from "../workshop/catalog.js";
import { Workshop } from "../workshop/workshop.js";
import { isLoopback } from "./access.js";
import { createApp } from "./app.js";
import { outlastingBody, refuseMalformed } from "./early-answers.js";
import type { HttpService, ServeOptions } from "./options.js";

const DEFAULT_PORT = 8080;
/** How long a stop waits for a client that is still sending, or is not reading its answer. */
const GRACE = 3_000;
/** Longer than the idle time of the usual load balancers, which fail a request on a connection that has just closed. */
const KEEP_ALIVE = 75_000;
/** A query may hold a recipe. */
const MOST_HEADER_BYTES = 128 * 1024;

/** Ends every connection, each once its request has been worked on. */
async function drain(server: Server, open: Set<ServerResponse>): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  for (const response of open) response.shouldKeepAlive = false;
  const isAtWork = (response: ServerResponse): boolean => response.req.complete && !response.headersSent;
  let lastWork = performance.now();
  const watch = setInterval(() => {
    server.closeIdleConnections();
    if ([...open].some(isAtWork)) lastWork = performance.now();
    else if (performance.now() - lastWork > GRACE) server.closeAllConnections();
  }, 50);
  await closed;
  clearInterval(watch);
}

async function addressToListenOn({
  host = "127.0.0.1",
  token,
  allowFetch,
  allowHosts = [],
}: ServeOptions): Promise<string> {
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new Failure("the token must be printable ASCII without spaces");
  if (allowHosts.length > 0 && !allowFetch) throw new Failure("--allow-host is for fetching; add --allow-fetch");
  const { address } = await lookup(host).catch((error) => Promise.reject(about(host, error)));
  if (address && (token !== undefined || isLoopback(address))) return address;
  throw new Failure(`other machines can reach ${host}, so it needs a token; set TAGMILL_TOKEN, or give --token`);
}

export async function startServer(options: ServeOptions): Promise<HttpService> {
  const { port = DEFAULT_PORT, allowFetch = false } = options;
  const address = await addressToListenOn(options);
  const workshop = await Workshop.open(options, allowFetch);
  const open = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE, maxHeaderSize: MOST_HEADER_BYTES });
  try {
    const [offers] = await Promise.all([loadOffers(), workshop.warmUp()]);
    server.on("request", (_, response) => {
      open.add(response.once("close", () => open.delete(response)));
      if (!server.listening) response.shouldKeepAlive = false;
    });
    const app = createApp(workshop, offers, options);
    const answer = async (request: Request, bindings: unknown): Promise<Response> =>
      outlastingBody(await app.fetch(request, bindings as HttpBindings), bindings as HttpBindings, workshop.timeout);
    server.on("request", getRequestListener(answer, { overrideGlobalObjects: false }));
    server.on("clientError", (error, socket) => {
      const isAnswering = [...open].some((response) => response.socket === socket && response.headersSent);
      refuseMalformed(error, socket, isAnswering);
    });
    await once(server.listen(port, address), "listening").catch((error) =>
      Promise.reject(about(`cannot listen on port ${port}`, error)),
    );
  } catch (error) {
    await workshop.close();
    throw error;
  }
  let closing: Promise<void> | undefined;
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    close() {
      closing ??= drain(server, open).then(() => workshop.close());
      return closing;
    },
  };
}
