import { formatNamed } from "@tagmill/batch/internal";
import { version } from "../../package.json";
import { argumentsSchemaOf, type JsonSchema, type Offer, schemaOf } from "../workshop/catalog.js";
import { Status } from "../workshop/refusal.js";

const reference = (kind: string, name: string): JsonSchema => ({ $ref: `#/components/${kind}/${name}` });
const json = (schema: JsonSchema): JsonSchema => ({ "application/json": { schema } });
const BYTES = { schema: { type: "string", format: "binary" } };

const FAULTS: [Status, name: string, description: string][] = [
  [Status.BadRequest, "BadRequest", "An option, or the JSON, is wrong"],
  [Status.Unauthorized, "Unauthorized", "The token is missing or wrong"],
  [Status.Forbidden, "Forbidden", "The request came from a web page, or its URL may not be fetched"],
  [Status.TooSlow, "TooSlow", "The body did not arrive in time"],
  [Status.TooLarge, "TooLarge", "The page or the options are too large"],
  [Status.WrongType, "WrongType", "The body is a form"],
  [Status.Unreadable, "Unreadable", "The page cannot be read as asked, or is past a limit"],
  [Status.Crashed, "Crashed", "The page crashed its worker"],
  [Status.FetchFailed, "FetchFailed", "The URL could not be fetched"],
  [Status.Overloaded, "Overloaded", "Too many pages are waiting; Retry-After says when to try again"],
  [Status.TimedOut, "TimedOut", "Fetching the page or working on it took too long"],
];

const HEADERS = {
  "Tagmill-Found": { description: "Whether anything was found", schema: { type: "boolean" } },
  "Tagmill-Flagged": { description: "Under check, whether the page needs mending", schema: { type: "boolean" } },
  "Tagmill-Notes": { description: "Remarks on the result, as a JSON array of strings", schema: { type: "string" } },
};

const schemaNameOf = ({ name }: Offer): string => `${name[0].toUpperCase()}${name.slice(1)}Request`;

function operationOf(offer: Offer): JsonSchema {
  const { name, summary, description, options, formats } = offer;
  const parameters = options.map((option) => {
    const { description, default: _, ...schema } = schemaOf(option, false);
    // With no default, so that a generated client sends nothing that contradicts its JSON.
    return { name: option.name, in: "query", description, schema };
  });
  const answers = formats.map((format) => [
    formatNamed(format).mediaType,
    { schema: format === "json" ? {} : { type: "string" } },
  ]);
  return {
    operationId: name,
    summary,
    description,
    parameters,
    requestBody: {
      description: "JSON with the page and options, or the page's bytes, gzipped or not, with the options in the query",
      content: {
        ...json(reference("schemas", schemaNameOf(offer))),
        "text/html": BYTES,
        "application/octet-stream": BYTES,
      },
    },
    responses: {
      200: {
        description: `What \`tagmill ${name}\` prints, in the format that was asked for`,
        headers: Object.fromEntries(Object.keys(HEADERS).map((header) => [header, reference("headers", header)])),
        content: Object.fromEntries(answers),
      },
      ...Object.fromEntries(FAULTS.map(([status, fault]) => [status, reference("responses", fault)])),
    },
  };
}

export function openApiOf(
  offers: Offer[],
  { mayFetch, hasToken }: { mayFetch: boolean; hasToken: boolean },
): JsonSchema {
  const withText = (name: string): JsonSchema => ({
    type: "object",
    properties: { [name]: { type: "string" } },
    required: [name],
  });
  const health = {
    operationId: "health",
    summary: "Check that the service is up",
    security: [],
    responses: { 200: { description: "It is", content: json(withText("status")) } },
  };
  return {
    openapi: "3.0.3",
    info: { title: "Tagmill", version, description: "Turns real-world HTML into typed data and clean text." },
    servers: [{ url: "/" }],
    security: hasToken ? [{ token: [] }] : [],
    paths: {
      ...Object.fromEntries(offers.map((offer) => [`/${offer.name}`, { post: operationOf(offer) }])),
      "/health": { get: health },
    },
    components: {
      schemas: {
        ...Object.fromEntries(offers.map((offer) => [schemaNameOf(offer), argumentsSchemaOf(offer, mayFetch)])),
        Fault: withText("error"),
      },
      responses: Object.fromEntries(
        FAULTS.map(([, name, description]) => [name, { description, content: json(reference("schemas", "Fault")) }]),
      ),
      headers: HEADERS,
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
