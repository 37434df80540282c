function environment(name: string): string | undefined {
  return process.env[name] || process.env[name.toUpperCase()] || undefined;
}

/** A proxy's address as curl takes it. Names are always resolved at a SOCKS 5 proxy, so `socks5h` is `socks5`. */
export function parseProxy(address: string): URL {
  const full = address.includes("://") ? address.replace(/^socks5h:/i, "socks5:") : `http://${address}`;
  // Not the address itself, which may hold a password.
  if (!URL.canParse(full)) throw new TypeError("the proxy's address is not a valid URL, such as http://host:3128");
  return new URL(full);
}

/** The proxy that `http_proxy`, `https_proxy` or `all_proxy` names for a URL, whatever `no_proxy` says. */
export function environmentProxy({ protocol }: URL): URL | undefined {
  const address = environment(protocol === "http:" ? "http_proxy" : "https_proxy") ?? environment("all_proxy");
  return address === undefined ? undefined : parseProxy(address);
}

/** The names and ranges of `no_proxy`. */
export function proxyExceptions(): string[] {
  return (environment("no_proxy") ?? "").split(/[\s,]+/).filter(Boolean);
}
