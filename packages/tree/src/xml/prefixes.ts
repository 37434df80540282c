import { FIXED_PREFIXES } from "../store/xml-names.js";

/** The prefix that an attribute declares, which is "" for the default namespace; null if it declares none. */
export function declaredPrefix(attribute: string): string | null {
  return attribute === "xmlns" || attribute.startsWith("xmlns:") ? attribute.slice("xmlns:".length) : null;
}

/** What each prefix stands for at one place of a walk through a document. */
export class Prefixes {
  private readonly uris = new Map<string, string | null>(FIXED_PREFIXES);
  private readonly shadowed: { depth: number; prefix: string; uri: string | null }[] = [];
  private depth = 0;

  uriOf(prefix: string): string | null {
    return this.uris.get(prefix) ?? null;
  }

  enter(): void {
    this.depth++;
  }

  /** Holds until the element last entered is left. */
  bind(prefix: string, uri: string | null): void {
    this.shadowed.push({ depth: this.depth, prefix, uri: this.uriOf(prefix) });
    this.uris.set(prefix, uri || null);
  }

  leave(): void {
    const { shadowed } = this;
    for (let last = shadowed.at(-1); last?.depth === this.depth; last = shadowed.at(-1)) {
      this.uris.set(last.prefix, last.uri);
      shadowed.pop();
    }
    this.depth--;
  }
}
