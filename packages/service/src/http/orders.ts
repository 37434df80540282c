import type { IncomingMessage } from "node:http";
import {
  charsetOf,
  collectBytes,
  describeError,
  type OptionValues,
  openInput,
  STANDARD_INPUT,
} from "@tagmill/batch/internal";
import { LimitError } from "@tagmill/tokenizer";
import { AS_HTML, type Offer } from "../workshop/catalog.js";
import { Refusal, Status } from "../workshop/refusal.js";
import type { Order } from "../workshop/workshop.js";

const camelCase = (name: string): string => name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Names may be spelled as the command's flags are: `front-matter`, `no-links`. */
function queryValues(query: URLSearchParams, { options }: Offer): OptionValues {
  const values = new Map<string, string[]>();
  for (const [written, value] of query) {
    const isNegation = written.startsWith("no-") && /^(?:|true|1)$/i.test(value);
    const name = written === "html" ? AS_HTML : camelCase(isNegation ? written.slice("no-".length) : written);
    values.set(name, [...(values.get(name) ?? []), isNegation ? "false" : value]);
  }
  const entries = [...values].map(([name, words]) => {
    const option = options.find((candidate) => candidate.name === name);
    if (option?.type === "list") return [name, words.join()];
    if (option?.repeatable) return [name, words];
    if (words.length > 1) throw new Refusal(Status.BadRequest, `the option "${name}" is given more than once`);
    // Python writes True and False.
    return [name, option?.type === "boolean" ? words[0].toLowerCase() : words[0]];
  });
  return Object.fromEntries(entries);
}

async function jsonIn(bytes: Buffer, contentEncoding: string | undefined, most: number): Promise<OptionValues> {
  let value: unknown;
  try {
    const { chunks } = await openInput({ source: STANDARD_INPUT, bytes, contentEncoding });
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await collectBytes(chunks, most)));
  } catch (error) {
    if (error instanceof LimitError) throw new Refusal(Status.TooLarge, error.message);
    throw new Refusal(Status.BadRequest, `the body is not JSON in UTF-8: ${describeError(error)}`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as OptionValues;
  throw new Refusal(Status.BadRequest, 'the JSON must be an object, such as {"html": "<p>…"}');
}

/** `curl -d` calls everything a form, and JSON that is read as a page would give a wrong answer in silence. */
function isUnlabelledJson(body: Buffer): boolean {
  const opensAsObject = /^(?:\xef\xbb\xbf)?\s*\{\s*"/.test(body.toString("latin1", 0, 64));
  return opensAsObject && (body.includes('"html"') || body.includes('"url"'));
}

/** The type alone does not tell, since curl and urllib give it to any body. */
function isEncodedForm(type: string, body: Buffer): boolean {
  if (!/^application\/x-www-form-urlencoded/i.test(type)) return false;
  const start = body.toString("latin1", 0, 1024);
  return /^(?:html|url)=/.test(start) || /^[\w-]+=[^\s<]*$/.test(start);
}

export function refuseForms({ headers: { "content-type": type = "" } }: IncomingMessage, body?: Buffer): void {
  if (!/^multipart\//i.test(type) && !(body && isEncodedForm(type, body))) return;
  throw new Refusal(
    Status.WrongType,
    "send JSON or the page itself as the body, not a form; in curl, --data-binary @FILE",
  );
}

/** What a request asks for. Its body is the page, or JSON with the page and more options. */
export async function orderOf(request: IncomingMessage, body: Buffer, offer: Offer, most: number): Promise<Order> {
  const { "content-type": type = "", "content-encoding": contentEncoding } = request.headers;
  const values = queryValues(new URLSearchParams(request.url?.split(/\?(.*)/s)[1]), offer);
  const job = offer.name;
  const isJson = /^application\/(?:[\w.-]+\+)?json\b/i.test(type) && body.length > 0;
  if (isJson || isUnlabelledJson(body)) {
    return { job, values: { ...values, ...(await jsonIn(body, contentEncoding, most)) } };
  }
  refuseForms(request, body);
  if (body.length === 0 && values.url !== undefined) return { job, values };
  // Clients send any type for bytes, so only one that says XML is believed.
  const mediaType = /^[\w.-]+\/(?:[\w.-]+\+)?xml\b/i.test(type) ? type : undefined;
  return { job, values, page: { bytes: body, mediaType, httpCharset: charsetOf(type), contentEncoding } };
}
