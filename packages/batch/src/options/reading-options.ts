import { withoutLogin } from "@tagmill/renderer/internal";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { sniffEncoding } from "@tagmill/tree";
import { Failure } from "../failure.js";
import { DEFAULT_MAX_PAGES, DEFAULT_TIMEOUT, FOLLOWING_RATE, type Reading } from "../reading.js";
import { readHeaders } from "./headers.js";
import { longFlagOf, type OptionDefinition, type OptionValues, readOptions } from "./option.js";

// The options that every job has. Unless `createReading` says otherwise, each becomes the field of `Reading` that has
// its name.

function absoluteUrl(value: string): string {
  if (!URL.canParse(value)) throw new Failure("Give an absolute address, such as https://example.com/page.");
  return withoutLogin(value);
}

function knownEncoding(encoding: string): string {
  sniffEncoding(new Uint8Array(), { encoding });
  return encoding;
}

function limitEntry(word: string): [string, number] {
  const match = /^(\w+)=(\d+)$/.exec(word);
  if (!match) throw new Failure("Write it as NAME=N, such as depth=50000.");
  resolveLimits({ [match[1]]: Number(match[2]) });
  return [match[1], Number(match[2])];
}

function pathOnSite(path: string): string {
  if (/^(?:\/(?![/\\])|\.\.?(?:\/|$))/.test(path)) return path;
  throw new Failure("Give a path on the start's site, such as / or ../.");
}

function viewportSize(word: string): { width: number; height: number } {
  const match = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(word);
  if (!match) throw new Failure("Write it as WIDTHxHEIGHT, such as 1280x720.");
  return { width: Number(match[1]), height: Number(match[2]) };
}

function needing(needs: OptionDefinition["needs"], options: OptionDefinition[]): OptionDefinition[] {
  return options.map((option) => ({ needs, ...option }));
}

/** How one page's bytes are read. These are safe to take from anyone. */
export const PAGE_OPTIONS: OptionDefinition[] = [
  {
    name: "url",
    short: "b",
    type: "string",
    placeholder: "url",
    description: "the address of the page, or of the folder, for relative links",
    parse: absoluteUrl,
  },
  {
    name: "encoding",
    type: "string",
    placeholder: "name",
    description: "the page's encoding, or auto to guess it, whatever it declares",
    parse: knownEncoding,
  },
  {
    name: "xml",
    type: "boolean",
    description: "read it as XML, whatever its type and root element",
    conflicts: ["html"],
  },
  { name: "html", type: "boolean", description: "read it as HTML, whatever its type and root element" },
];

/** What one page may cost. */
export const BOUND_OPTIONS: OptionDefinition[] = [
  {
    name: "limit",
    type: "string",
    placeholder: "name=n",
    description: "change a limit: pageSize, depth, repairElements, queryDepth, tableSlots, blocks or outputSize",
    repeatable: true,
    parse: limitEntry,
  },
  {
    name: "timeout",
    type: "integer",
    placeholder: "ms",
    description: `time allowed for one page (default: ${DEFAULT_TIMEOUT})`,
    minimum: 1,
  },
];

export const JSON_LINES_OPTIONS = needing("batch", [
  {
    name: "htmlField",
    type: "string",
    placeholder: "name",
    description: "the field of JSON Lines that holds the page (default: html)",
  },
  {
    name: "urlField",
    type: "string",
    placeholder: "name",
    description: "the field of JSON Lines that holds its address (default: url)",
  },
]);

export const HEADER_OPTIONS = needing("network", [
  {
    name: "header",
    short: "H",
    type: "string",
    placeholder: "header",
    description: 'send "Name: value", or those in @FILE',
    repeatable: true,
    needs: "files",
  },
  { name: "userAgent", short: "A", type: "string", placeholder: "name", description: "send this User-Agent" },
]);

export const NETWORK_OPTIONS = needing("network", [
  ...HEADER_OPTIONS,
  {
    name: "perHost",
    type: "integer",
    placeholder: "n",
    description: "requests to one host at a time",
    default: 4,
    minimum: 1,
  },
  {
    name: "retries",
    type: "integer",
    placeholder: "n",
    description: "further tries after a passing fault",
    default: 2,
  },
  {
    name: "rate",
    type: "number",
    placeholder: "n",
    description: `requests a second to one host (default: ${FOLLOWING_RATE} under --follow, else any)`,
  },
]);

export const FOLLOWING_OPTIONS = needing("batch", [
  {
    name: "follow",
    type: "string",
    placeholder: "selector",
    description: "go on through the links that match, on the same site",
  },
  {
    name: "under",
    type: "string",
    placeholder: "path",
    description: "follow links under this path, such as / (default: the start's folder)",
    parse: pathOnSite,
  },
  {
    name: "maxPages",
    type: "integer",
    placeholder: "n",
    description: `stop following at this many pages (default: ${DEFAULT_MAX_PAGES})`,
    minimum: 1,
  },
]);

/** How a page is shown and waited for. The names are those of the renderer's options. */
export const BROWSER_OPTIONS = needing("browser", [
  { name: "delay", type: "integer", placeholder: "ms", description: "wait this much longer once the page is quiet" },
  { name: "settle", type: "integer", placeholder: "ms", description: "the longest wait for quiet (default: 5000)" },
  { name: "waitFor", type: "string", placeholder: "selector", description: "wait for an element to appear" },
  { name: "scroll", type: "boolean", description: "scroll down the page, to trigger lazy content" },
  {
    name: "viewport",
    type: "string",
    placeholder: "WxH",
    description: "the window's size (default: 1280x720)",
    parse: viewportSize,
  },
  { name: "network", type: "boolean", description: "let a local file load things from the network" },
  { name: "allowHttpErrors", type: "boolean", description: "render an error page instead of failing" },
  {
    name: "sandbox",
    type: "boolean",
    default: true,
    description: "turn Chromium's sandbox off, as containers often need",
  },
]);

export const RENDERING_OPTIONS = needing("browser", [
  { name: "render", type: "boolean", description: "read each page as Chromium shows it" },
  ...BROWSER_OPTIONS,
]);

const FIELD_OPTIONS = [
  ...PAGE_OPTIONS,
  ...BOUND_OPTIONS,
  ...JSON_LINES_OPTIONS,
  ...NETWORK_OPTIONS,
  ...FOLLOWING_OPTIONS,
];
export const READING_OPTIONS = [...FIELD_OPTIONS, ...RENDERING_OPTIONS];

export function readLimits(given: OptionValues): Partial<Limits> {
  return Object.fromEntries(readOptions(BOUND_OPTIONS, given).limit as [string, number][]);
}

/** How to fetch and read pages, from the given values of `READING_OPTIONS`. */
export function createReading(given: OptionValues): Reading {
  const { header, userAgent, limit: _, ...fields } = readOptions(FIELD_OPTIONS, given);
  const rendering = readOptions(RENDERING_OPTIONS, given);
  const idle = rendering.render ? undefined : BROWSER_OPTIONS.find(({ name }) => given[name] !== undefined);
  if (idle) throw new Failure(`${longFlagOf(idle)} is for the browser; add --render`);
  const unused = fields.follow === undefined && FOLLOWING_OPTIONS.find(({ name }) => fields[name] !== undefined);
  if (unused) throw new Failure(`${longFlagOf(unused)} is for following links; add --follow SELECTOR`);
  const headers = readHeaders(header as string[], userAgent as string | undefined);
  return { ...fields, headers, render: rendering.render ? rendering : undefined } as Reading;
}
