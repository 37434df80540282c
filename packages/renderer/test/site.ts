import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

type Handler = string | ((response: ServerResponse, request: IncomingMessage) => void);

export interface Site {
  /** Serves a page or a handler at a new path, and gives its URL. */
  add(handler: Handler, path?: string): string;
  requests: IncomingMessage[];
  origin: string;
  close(): void;
}

/** The same server under another site's name, so that Chromium gives it another process. */
export function crossSite(url: string): string {
  return url.replace("127.0.0.1", "localhost");
}

export async function startSite(): Promise<Site> {
  const handlers = new Map<string, Handler>();
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const handler = handlers.get((request.url as string).split("?")[0]);
    if (typeof handler === "function") handler(response, request);
    else response.writeHead(handler ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(handler);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    requests,
    add(handler, path = `/page-${handlers.size}`) {
      handlers.set(path, handler);
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
