import { EncodingError, LimitError } from "@tagmill/tree";
import type { CDPSession } from "playwright-core";
import { BrokenConnectionError } from "../errors.js";
import { ownOrigins } from "../login.js";
import type { Settings } from "../options.js";
import { withoutLogin } from "../snapshot/addresses.js";
import { labelEncoding } from "./documents.js";
import type { Job } from "./job.js";
import type { Target } from "./target.js";

/**
 * Adds the user's headers, supplies a given source, labels documents, and keeps a local page from showing files
 * outside its folder. Playwright's routes would carry headers along a redirect to another origin; the protocol pauses at
 * every hop.
 */
export async function governRequests(
  session: CDPSession,
  { url, html, headers }: Target,
  settings: Settings,
  job: Job,
): Promise<void> {
  const origins = Object.keys(headers).length > 0 ? ownOrigins(url) : [];
  const topFrame = (await session.send("Page.getFrameTree")).frameTree.frame.id;
  const address = url.href.split("#")[0];
  const folder = new URL(".", url).href;

  const answer = (
    requestId: string,
    request: { url: string; headers: object },
    isDocument: boolean,
  ): Promise<unknown> => {
    if (html !== undefined && isDocument && new URL(request.url).href === address) {
      return session.send("Fetch.fulfillRequest", {
        requestId,
        responseCode: 200,
        responseHeaders: [{ name: "content-type", value: "text/html; charset=utf-8" }],
        body: Buffer.from(html).toString("base64"),
      });
    }
    if (request.url.startsWith("file:") && isDocument && !isFileInside(request.url, folder)) {
      return session.send("Fetch.failRequest", { requestId, errorReason: "AccessDenied" });
    }
    if (!origins.includes(new URL(request.url).origin)) return session.send("Fetch.continueRequest", { requestId });
    const kept = Object.entries(request.headers).filter(([name]) => !Object.hasOwn(headers, name.toLowerCase()));
    const merged = [...kept, ...Object.entries(headers)].map(([name, value]) => ({ name, value }));
    return session.send("Fetch.continueRequest", { requestId, headers: merged });
  };

  let hasStarted = false;
  const admit = async (to: string): Promise<void> => {
    const isFirst = !hasStarted;
    hasStarted = true;
    if (!isFirst) await job.heed(() => settings.checkRedirect?.(new URL(withoutLogin(to))));
  };

  session.on("Fetch.requestPaused", async (paused) => {
    const { requestId, request, resourceType, frameId } = paused;
    const isAnswered = paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined;
    const isDocument = resourceType === "Document";
    try {
      if (isAnswered) await labelEncoding(session, paused, frameId === topFrame, settings);
      else {
        if (isDocument && frameId === topFrame) await admit(request.url);
        await answer(requestId, request, isDocument);
      }
    } catch (error) {
      if ([EncodingError, LimitError, BrokenConnectionError].some((kind) => error instanceof kind)) job.fail(error);
      // Else the request has gone or broken off, or the browser refuses a header. Failing is better than hanging.
      const errorReason = isAnswered ? "ConnectionFailed" : "BlockedByClient";
      session.send("Fetch.failRequest", { requestId, errorReason }).catch(() => {});
    }
  });
  await session.send("Fetch.enable", {
    patterns: [
      origins.length > 0 ? {} : { resourceType: "Document" },
      { resourceType: "Document", urlPattern: "http*", requestStage: "Response" },
    ],
  });
}

function isFileInside(url: string, folder: string): boolean {
  const { href, pathname } = new URL(url);
  return href.startsWith(folder) && !pathname.endsWith("/") && !/%2f|%5c/i.test(pathname);
}
