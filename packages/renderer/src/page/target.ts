import { readFile, stat } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeHtml, LimitError } from "@tagmill/tree";
import { NavigationError, reasonOf } from "../errors.js";
import { basicAuthorization } from "../login.js";
import type { Settings } from "../options.js";
import { withoutLogin } from "../snapshot/addresses.js";

export interface Target {
  /** It has no user or password. */
  url: URL;
  /** For the page's own origin: the given ones, and the login that the URL had. */
  headers: Record<string, string>;
  /** The page's source, if the browser is not to fetch it. */
  html?: string;
}

/** The browser parses these as XML, which says its own encoding. */
const XML_FILE = /\.(?:svg|xhtml|xht|xml)$/i;

export async function resolveTarget(input: string | URL, settings: Settings): Promise<Target> {
  const { html, limits, encoding } = settings;
  const given = toUrl(input);
  const url = new URL(withoutLogin(given.href));
  const authorization = basicAuthorization(given);
  const headers = { ...(authorization && { authorization }), ...settings.headers };
  if (html !== undefined && html.length > limits.pageSize) throw new LimitError("pageSize", limits.pageSize);
  if (html !== undefined || url.protocol !== "file:") return { url, headers, html };
  const path = fileURLToPath(url);
  const refuse = (cause: NodeJS.ErrnoException): never => {
    const reason =
      cause.code === "ENOENT" ? "there is no such file (a URL starts with http:// or https://)" : reasonOf(cause);
    throw new NavigationError(`cannot read ${path}: ${reason}`, { cause });
  };
  if ((await stat(path).catch(refuse)).size > limits.pageSize) throw new LimitError("pageSize", limits.pageSize);
  // Read here, so that a file is decoded as `parse` would, whatever its name ends in.
  if (XML_FILE.test(path)) return { url, headers };
  return { url, headers, html: decodeHtml(await readFile(path).catch(refuse), { encoding }).text };
}

function toUrl(input: string | URL): URL {
  if (typeof input === "string" && !/^[a-z][a-z\d+.-]+:\/\//i.test(input)) return pathToFileURL(input);
  const url = URL.canParse(String(input)) ? new URL(input) : null;
  if (url && ["http:", "https:", "file:"].includes(url.protocol)) return url;
  throw new NavigationError(
    `cannot render ${withoutLogin(String(input))}: give an http, https or file URL, or a file's path`,
  );
}
