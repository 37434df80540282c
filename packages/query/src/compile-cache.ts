import type { Limits } from "@tagmill/tokenizer";

export interface CompileOptions {
  /** Only `queryDepth` bears on compiling. */
  limits?: Partial<Limits>;
}

const MOST_KEPT = 256;

/** Remembers what recent texts compiled to, so that a string used in a loop is compiled once. */
export class CompileCache<Compiled extends { readonly source: string }> {
  private readonly kept = new Map<string, Compiled>();
  private maximumDepth = 0;

  constructor(private readonly compile: (source: string, maximumDepth: number) => Compiled) {}

  get(source: string, maximumDepth: number): Compiled {
    if (maximumDepth !== this.maximumDepth) this.kept.clear();
    this.maximumDepth = maximumDepth;
    let compiled = this.kept.get(source);
    if (compiled === undefined) {
      compiled = this.compile(source, maximumDepth);
      if (this.kept.size === MOST_KEPT) this.kept.delete(this.kept.keys().next().value as string);
      this.kept.set(compiled.source, compiled);
    }
    return compiled;
  }
}
