import type { Page, Request } from "playwright-core";
import { withoutLogin } from "../snapshot/addresses.js";

/** These stay open by design, or change nothing in the page. */
const BACKGROUND_TYPES = new Set(["eventsource", "websocket", "media", "ping"]);

/** What a page is fetching, and how its top frame's latest navigation went. */
export class Traffic {
  readonly pending = new Set<Request>();
  /** Grows whenever a request starts or ends. */
  events = 0;
  response: { url: string; status: number; retryAfter?: string } | undefined;
  failure: { url: string; code: string } | undefined;

  constructor(page: Page) {
    const isTop = (request: Request): boolean => request.isNavigationRequest() && request.frame() === page.mainFrame();
    const end = (request: Request): void => {
      if (this.pending.delete(request)) this.events++;
    };
    page.on("request", (request) => {
      if (BACKGROUND_TYPES.has(request.resourceType())) return;
      // The requests of a document that is being left may never be reported as ended.
      if (isTop(request)) this.pending.clear();
      this.pending.add(request);
      this.events++;
    });
    page.on("response", (response) => {
      if (!isTop(response.request())) return;
      const retryAfter = response.headers()["retry-after"];
      this.response = { url: withoutLogin(response.url()), status: response.status(), retryAfter };
    });
    page.on("requestfinished", end);
    page.on("requestfailed", (request) => {
      end(request);
      if (isTop(request)) this.failure = { url: withoutLogin(request.url()), code: request.failure()?.errorText ?? "" };
    });
  }
}
