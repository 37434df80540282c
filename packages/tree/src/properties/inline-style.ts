import type { AttributeOwner } from "./attribute-owner.js";
import { dashed } from "./dashes.js";

interface Declaration {
  value: string;
  isImportant: boolean;
}

const IMPORTANT = /!\s{0,9}important$/i;
/** In these, a bare word is the author's own name for something, and keeps its letter case. */
const TAKES_NAMES = /^(?:--|font|animation|grid|counter|container|view-transition|list-style)/;

/** The parts of a text between semicolons that are outside strings and brackets, without comments. */
function statementsIn(css: string): string[] {
  const statements = [""];
  let quote = "";
  let depth = 0;
  for (let at = 0; at < css.length; at++) {
    let piece = css[at];
    if (piece === "\\") piece += css[++at] ?? "";
    else if (quote !== "") quote = piece === quote ? "" : quote;
    else if (piece === '"' || piece === "'") quote = piece;
    else if (piece === "(") depth++;
    else if (piece === ")" && depth > 0) depth--;
    else if (depth === 0 && css.startsWith("/*", at)) {
      const end = css.indexOf("*/", at + 2);
      at = end < 0 ? css.length : end + 1;
      continue;
    } else if (depth === 0 && piece === ";") {
      statements.push("");
      continue;
    }
    statements[statements.length - 1] += piece;
  }
  return statements;
}

function propertyNamed(name: string): string {
  return name.startsWith("--") ? name : name.toLowerCase();
}

function declarationsIn(css: string): Map<string, Declaration> {
  const declarations = new Map<string, Declaration>();
  for (const statement of statementsIn(css)) {
    const colon = statement.indexOf(":");
    const name = propertyNamed(statement.slice(0, Math.max(0, colon)).trim());
    const written = statement.slice(colon + 1).trim();
    const isImportant = IMPORTANT.test(written);
    const value = written.replace(IMPORTANT, "").trimEnd();
    if (!/^[\w-]+$/.test(name) || value === "" || (declarations.get(name)?.isImportant && !isImportant)) continue;
    const isKeyword = /^[a-z-]+$/i.test(value) && !TAKES_NAMES.test(name);
    declarations.set(name, { value: isKeyword ? value.toLowerCase() : value, isImportant });
  }
  return declarations;
}

/** The declarations of a `style` attribute, as written: values are not checked, nor shorthands expanded. */
class InlineStyle {
  constructor(private readonly owner: AttributeOwner) {}

  get cssText(): string {
    return cssOf(this.read());
  }

  set cssText(css: string) {
    this.owner.setAttribute("style", cssOf(declarationsIn(String(css ?? ""))));
  }

  get length(): number {
    return this.read().size;
  }

  item(index: number): string {
    return [...this][index] ?? "";
  }

  [Symbol.iterator](): IterableIterator<string> {
    return this.read().keys();
  }

  getPropertyValue(name: string): string {
    return this.read().get(propertyNamed(name))?.value ?? "";
  }

  getPropertyPriority(name: string): string {
    return this.read().get(propertyNamed(name))?.isImportant ? "important" : "";
  }

  setProperty(name: string, value: string | null, priority = ""): void {
    const text = String(value ?? "").trim();
    // As in a browser, a value that would end its declaration, or swallow the next one, is ignored.
    const isOneValue = /^[\w-]+$/.test(name) && statementsIn(`${text};`).length === 2 && !text.endsWith(";");
    if (text === "") this.removeProperty(name);
    else if (isOneValue) {
      const declarations = this.read().set(propertyNamed(name), { value: text, isImportant: priority !== "" });
      this.owner.setAttribute("style", cssOf(declarations));
    }
  }

  removeProperty(name: string): string {
    const value = this.getPropertyValue(name);
    const declarations = this.read();
    if (declarations.delete(propertyNamed(name))) this.owner.setAttribute("style", cssOf(declarations));
    return value;
  }

  private read(): Map<string, Declaration> {
    return declarationsIn(this.owner.getAttribute("style") ?? "");
  }
}

function cssOf(declarations: Map<string, Declaration>): string {
  return [...declarations]
    .map(([name, { value, isImportant }]) => `${name}: ${value}${isImportant ? " !important" : ""};`)
    .join(" ");
}

/** Any other property is a CSS property, such as `fontSize`; one that is not declared is "". */
export type CSSStyleDeclaration = InlineStyle & Record<string, string>;

function propertyFor(key: string): string {
  return key === "cssFloat" ? "float" : dashed(key).replace(/^webkit-/, "-webkit-");
}

const BY_PROPERTY: ProxyHandler<InlineStyle> = {
  get(style, key) {
    if (typeof key === "symbol" || key in style) return Reflect.get(style, key);
    return /^\d+$/.test(key) ? [...style][Number(key)] : style.getPropertyValue(propertyFor(key));
  },
  set(style, key, value) {
    if (typeof key === "symbol" || key in style) return Reflect.set(style, key, value);
    style.setProperty(propertyFor(key), value);
    return true;
  },
};

export function inlineStyleOf(owner: AttributeOwner): CSSStyleDeclaration {
  return new Proxy(new InlineStyle(owner), BY_PROPERTY) as CSSStyleDeclaration;
}
