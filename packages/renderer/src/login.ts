import { unescape as percentDecode } from "node:querystring";

/** The user and password in a URL as a header's value, or undefined if it has neither. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (username === "" && password === "") return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}`;
}

/** Where the headers and login given for a URL may go: its origin and, if that is plain http, the same host over https. */
export function ownOrigins({ protocol, origin, host }: URL): string[] {
  if (protocol === "file:") return [];
  return protocol === "http:" ? [origin, new URL(`https://${host}`).origin] : [origin];
}
