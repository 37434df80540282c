import { Agent as HttpAgent, type RequestOptions } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import { BlockList, isIP } from "node:net";
import { environmentProxy, proxyExceptions } from "@tagmill/renderer/internal";
import { Failure } from "../failure.js";
import { guardedLookup } from "./address-guard.js";

const bare = (host: string): string => host.replace(/^\[|\]$/g, "");
const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 4 ? "ipv4" : "ipv6");

/** Whether an entry of `no_proxy` covers a URL: `*`, a domain, an address or a range, the first two with a port or not. */
function isExempted(url: URL, entry: string): boolean {
  const host = bare(url.hostname).replace(/\.$/, "");
  const [, name, port] = (isIP(entry) ? undefined : /^(\[.*\]|[^:]*):(\d+)$/.exec(entry)) ?? [entry, entry];
  if (port !== undefined && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const [start, bits] = name.split("/").map(bare);
  if (name === "*") return true;
  if (!isIP(start)) return !isIP(host) && `.${host}`.endsWith(`.${name.toLowerCase().replace(/^\*?\.|\.$/g, "")}`);
  const longest = isIP(start) === 4 ? 32 : 128;
  if (!isIP(host) || !(Number(bits ?? longest) <= longest)) return false;
  const range = new BlockList();
  range.addSubnet(start, Number(bits ?? longest), familyOf(start));
  return range.check(host, familyOf(host));
}

async function createAgent(isSecure: boolean, proxy?: URL): Promise<HttpAgent> {
  const options = { keepAlive: true };
  if (proxy === undefined) return isSecure ? new HttpsAgent(options) : new HttpAgent(options);
  if (proxy.protocol.startsWith("socks")) {
    // To this library only `socks5h` leaves the look-up to the proxy.
    return new (await import("socks-proxy-agent")).SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), options);
  }
  if (!/^https?:$/.test(proxy.protocol))
    throw new Failure(`a proxy must be http, https or socks, not ${proxy.protocol}`);
  // Plain http is not tunnelled, since many proxies allow CONNECT only to port 443.
  if (!isSecure) return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
  return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options);
}

/** The way to each URL: direct, or through the proxy that the environment names. */
export class Routes {
  private readonly agents = new Map<string, Promise<HttpAgent>>();

  /** With `allowedHosts`, only those and public addresses are reached, and never by a proxy, which hides the address. */
  constructor(private readonly allowedHosts?: readonly string[]) {}

  async to(url: URL): Promise<Pick<RequestOptions, "agent" | "lookup">> {
    const { allowedHosts } = this;
    const lookup = allowedHosts && guardedLookup(url, allowedHosts);
    const isDirect = allowedHosts !== undefined || proxyExceptions().some((entry) => isExempted(url, entry));
    const proxy = isDirect ? undefined : environmentProxy(url);
    const key = `${url.protocol}${proxy}`;
    const agent = this.agents.get(key) ?? createAgent(url.protocol === "https:", proxy);
    this.agents.set(key, agent);
    return { agent: await agent, lookup };
  }

  async close(): Promise<void> {
    for (const made of await Promise.allSettled(this.agents.values())) {
      if (made.status === "fulfilled") made.value.destroy();
    }
  }
}
