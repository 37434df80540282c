import type { HttpBindings } from "@hono/node-server";
import { describeError, formatNamed } from "@tagmill/batch/internal";
import { Hono } from "hono";
import type { Offer } from "../workshop/catalog.js";
import { Refusal, Status } from "../workshop/refusal.js";
import type { Answer, Workshop } from "../workshop/workshop.js";
import { refuseBrowsers, requireToken } from "./access.js";
import { Bodies } from "./bodies.js";
import { openApiOf } from "./openapi.js";
import type { ServeOptions } from "./options.js";
import { orderOf, refuseForms } from "./orders.js";

/** An answer holds a stranger's page, which no browser should run. */
const INERT = { "x-content-type-options": "nosniff", "content-security-policy": "sandbox" };
const MOST_NOTES = 10;
const LONGEST_NOTE = 120;

const HEADERS_OF_STATUS: Partial<Record<Status, Record<string, string>>> = {
  [Status.Overloaded]: { "retry-after": "1" },
  [Status.Unauthorized]: { "www-authenticate": "Bearer" },
  [Status.TooSlow]: { connection: "close" },
};

/** Notes quote the page, so they are escaped to ASCII, and kept within what clients take for a header. */
function notesHeader(notes: string[]): string {
  const json = JSON.stringify(notes.slice(0, MOST_NOTES).map((note) => note.slice(0, LONGEST_NOTE)));
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function responseOf({ body, format, notes, found = false, flagged }: Answer): Response {
  const headers = {
    ...INERT,
    "content-type": formatNamed(format).mediaType + (typeof body === "string" ? "; charset=utf-8" : ""),
    "tagmill-found": String(found),
    ...(flagged !== undefined && { "tagmill-flagged": String(flagged) }),
    ...(notes.length > 0 && { "tagmill-notes": notesHeader(notes) }),
  };
  return new Response(body as string | Uint8Array<ArrayBuffer>, { headers });
}

function refusalOf(error: unknown, headers?: Record<string, string>): Response {
  const status = error instanceof Refusal ? error.status : Status.Crashed;
  return Response.json(
    { error: describeError(error) },
    { status, headers: { ...INERT, ...HEADERS_OF_STATUS[status], ...headers } },
  );
}

export function createApp(
  workshop: Workshop,
  offers: Offer[],
  { token, log }: ServeOptions,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  const hasToken = token !== undefined;
  const bodies = new Bodies(workshop.limits.pageSize, workshop.timeout);
  const methods = new Map([
    ...offers.map(({ name }): [string, string] => [`/${name}`, "POST"]),
    ["/health", "GET"],
    ["/openapi.json", "GET"],
  ]);

  app.onError((error) => refusalOf(error));
  app.use(async (context, next) => {
    const started = performance.now();
    await next();
    // The query and an unknown path are the client's own words.
    const path = methods.has(context.req.path) ? context.req.path : "-";
    const elapsed = Math.round(performance.now() - started);
    log?.(`${new Date().toISOString()} ${context.req.method} ${path} ${context.res.status} ${elapsed} ms`);
  });
  app.use((context, next) => {
    refuseBrowsers(context.env.incoming, hasToken);
    if (hasToken && context.req.path !== "/health") requireToken(context.env.incoming, token);
    return next();
  });

  const description = openApiOf(offers, { mayFetch: workshop.mayFetch, hasToken });
  app.get("/health", (context) => context.json({ status: "ok" }));
  app.get("/openapi.json", (context) => context.json(description));
  for (const offer of offers) {
    app.post(`/${offer.name}`, ({ env: { incoming }, req }) => {
      refuseForms(incoming);
      return bodies.receive(incoming, async (body) => {
        const order = await orderOf(incoming, body, offer, bodies.most);
        return responseOf(await workshop.perform({ ...order, signal: req.raw.signal }));
      });
    });
  }
  app.notFound(({ req: { path } }) => {
    const allow = methods.get(path);
    if (allow) return refusalOf(new Refusal(Status.WrongMethod, `${path} takes ${allow}`), { allow });
    return refusalOf(
      new Refusal(Status.NotFound, `there is no such path; there are ${[...methods.keys()].join(", ")}`),
    );
  });
  return app;
}
