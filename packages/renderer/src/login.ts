import { unescape as percentDecode } from "node:querystring";

/** The user and password in a URL as a header's value, or undefined if it has neither. */
export function basicAuthorization({ username, password }: URL): string | undefined {
  if (username === "" && password === "") return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}`;
}
