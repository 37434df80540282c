import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { Refusal, Status } from "../workshop/refusal.js";

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

export function isLoopback(address: string): boolean {
  return isIP(address) !== 0 && /^(?:(?:::ffff:)?127\.|::1$)/i.test(address);
}

function namesThisMachine(host = ""): boolean {
  const name = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : "";
  return name === "localhost" || isLoopback(name.replace(/^\[|\]$/g, ""));
}

/** A page in the user's browser can reach loopback, also under a name of its own that it points there. */
export function refuseBrowsers({ headers }: IncomingMessage, hasToken: boolean): void {
  if (headers.origin !== undefined || (headers["sec-fetch-site"] ?? "none") !== "none") {
    throw new Refusal(Status.Forbidden, "requests from web pages are refused");
  }
  if (!hasToken && !namesThisMachine(headers.host)) {
    throw new Refusal(Status.Forbidden, "without a token, the Host must be localhost or a loopback address");
  }
}

export function requireToken({ headers }: IncomingMessage, token: string): void {
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  if (timingSafeEqual(digestOf(given), digestOf(token))) return;
  throw new Refusal(Status.Unauthorized, "send the service's token as Authorization: Bearer TOKEN");
}
