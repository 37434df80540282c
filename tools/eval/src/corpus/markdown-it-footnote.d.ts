declare module "markdown-it-footnote" {
  export default function footnotes(reader: unknown): void;
}
