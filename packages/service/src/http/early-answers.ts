import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Status } from "../workshop/refusal.js";

/**
 * Sends a refusal at once, but ends it only when the request's body has come and gone. Python's clients read nothing
 * until they have sent everything, and would see a broken pipe in place of the status.
 */
export async function outlastingBody(
  response: Response,
  { incoming, outgoing }: HttpBindings,
  timeout: number,
): Promise<Response> {
  if (response.ok || response.status === Status.TooSlow || incoming.complete || incoming.destroyed) return response;
  const timer = setTimeout(() => outgoing.destroy(), timeout).unref();
  outgoing.once("close", () => clearTimeout(timer));
  const body = Buffer.from(await response.arrayBuffer());
  outgoing.writeHead(response.status, { ...Object.fromEntries(response.headers), "content-length": body.length });
  outgoing.write(body);
  if (incoming.complete) outgoing.end();
  else incoming.once("end", () => outgoing.end()).resume();
  return RESPONSE_ALREADY_SENT;
}

const MALFORMED: Record<string, [status: number, message: string]> = {
  HPE_INVALID_URL: [400, "percent-encode the query, or send the options in JSON; in curl, --url-query NAME=VALUE"],
  HPE_HEADER_OVERFLOW: [431, "the query or the headers are too long; send the options in JSON"],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "the request did not arrive in time"],
};

/** Node's own answer to a request that it cannot parse says nothing of the cause. */
export function refuseMalformed({ code = "" }: NodeJS.ErrnoException, socket: Duplex, isAnswering: boolean): void {
  const [status, error] = MALFORMED[code] ?? [400, "this is not a valid HTTP request"];
  const body = JSON.stringify({ error });
  const headers = `connection: close\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`;
  if (socket.writable && !isAnswering)
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  socket.destroy();
}
