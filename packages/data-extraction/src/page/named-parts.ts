import { knownName } from "@tagmill/tokenizer/internal";
import type { Outline, Part, Span } from "./outline.js";

const CLASS = knownName("class");

/** What the markup calls the parts of a page. */
export class NamedParts {
  private readonly kinds = new Map<Part, string>();

  constructor(readonly outline: Outline) {}

  firstClassOf(part: Part): string {
    return /\S+/.exec(this.outline.attribute(part, CLASS))?.[0] ?? "";
  }

  /** Equal for the elements that one place in a template writes: their tag and first class, without its numbers. */
  kindOf(part: Part): string {
    let kind = this.kinds.get(part);
    if (kind === undefined) {
      kind = `${part.tag}.${this.firstClassOf(part).replace(/\d+|odd|even/g, "")}`;
      this.kinds.set(part, kind);
    }
    return kind;
  }

  isClassed(part: Part): boolean {
    return !this.kindOf(part).endsWith(".");
  }

  /** Whether a part, or one of its nearest ancestors inside `span`, has such a name. */
  isNamed(part: Part, name: RegExp, span: Span, levels: number): boolean {
    for (let at: Part | null = part; at !== null && at.index >= span.index && levels-- > 0; at = at.parent) {
      const names = this.outline.namesOf(at);
      if (names !== "" && name.test(names)) return true;
    }
    return false;
  }
}
