import { type LookupAddress, lookup } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { Failure } from "../failure.js";

function blockListOf(family: "ipv4" | "ipv6", ranges: string): BlockList {
  const list = new BlockList();
  for (const [start, bits] of ranges.split(/\s+/).map((range) => range.split("/"))) {
    list.addSubnet(start, Number(bits), family);
  }
  return list;
}

/** What IANA's registry of special addresses does not call globally reachable, and multicast. */
const SPECIAL_IPV4 = blockListOf(
  "ipv4",
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_IPV6 = blockListOf("ipv6", "2000::/3");
/** Teredo and 6to4 are among these, since they tunnel to any IPv4 address. */
const SPECIAL_IPV6 = blockListOf("ipv6", "2001::/23 2001:db8::/32 2002::/16 3fff::/20");
/** IPv4 addresses as a dual stack and NAT64 write them. */
const CARRIES_IPV4 = /^\[(?:::ffff|64:ff9b:):([\da-f]+):([\da-f]+)\]$/;

/** Whether an IP address belongs to the public Internet, and not to this machine or a network around it. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_IPV4.check(address, "ipv4");
  if (isIP(address) !== 6 || address.includes("%")) return false;
  const halves = CARRIES_IPV4.exec(new URL(`http://[${address}]`).hostname)?.slice(1);
  if (halves === undefined) return GLOBAL_IPV6.check(address, "ipv6") && !SPECIAL_IPV6.check(address, "ipv6");
  const numbers = halves.map((half) => Number.parseInt(half, 16));
  return isPublicAddress(numbers.flatMap((half) => [half >> 8, half & 255]).join("."));
}

/** A URL that someone who is not trusted may not have fetched. */
export class RefusedAddress extends Failure {
  override readonly name = "RefusedAddress";

  constructor(host: string) {
    super(`${host} is not a public address, so it is not fetched; whoever runs Tagmill can allow it with --allow-host`);
  }
}

/** Whether `allowed`, a host with or without a port, names the URL's. */
function namesHost(allowed: string, url: URL): boolean {
  const written = isIP(allowed) === 6 ? `[${allowed}]` : allowed;
  const address = `${url.protocol}//${written}`;
  const part = /:\d+$/.test(written) ? "host" : "hostname";
  return URL.canParse(address) && new URL(address)[part] === url[part];
}

/**
 * Refuses a URL that names a private address, and gives the look-up for its connection, which refuses a name that
 * leads to one. So the address that is judged is the one that is connected to.
 */
export function guardedLookup(url: URL, allowedHosts: readonly string[]): LookupFunction | undefined {
  if (allowedHosts.some((allowed) => namesHost(allowed, url))) return undefined;
  const literal = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal) && !isPublicAddress(literal)) throw new RefusedAddress(url.hostname);
  return (name, options, done) =>
    lookup(name, options, (error, found: string | LookupAddress[], family) => {
      const addresses = error ? [] : typeof found === "string" ? [found] : found.map(({ address }) => address);
      done(addresses.every(isPublicAddress) ? error : new RefusedAddress(url.hostname), found, family);
    });
}
