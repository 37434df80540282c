import type { AttributeOwner } from "./attribute-owner.js";

const WORDS = /[^\t\n\f\r ]+/g;

export function tokensIn(text: string): string[] {
  return [...new Set(text.match(WORDS))];
}

function checked(token: string): string {
  const text = String(token);
  if (text === "") throw new DOMException("a token cannot be empty", "SyntaxError");
  if (/[\t\n\f\r ]/.test(text)) {
    throw new DOMException(`"${text}" has white space; give each word as an argument`, "InvalidCharacterError");
  }
  return text;
}

function isIndex(key: string | symbol): key is string {
  return typeof key === "string" && /^\d+$/.test(key);
}

/** The words of an attribute such as `class`. It reads and writes the attribute each time. */
export class DOMTokenList {
  readonly [index: number]: string;
  readonly #owner: AttributeOwner;
  readonly #name: string;

  /** @internal */
  constructor(owner: AttributeOwner, name: string) {
    this.#owner = owner;
    this.#name = name;
  }

  static {
    // Last in the chain of prototypes, so that only `list[0]` pays for a proxy.
    const byIndex: ProxyHandler<object> = {
      get: (target, key, list) =>
        isIndex(key) ? (list.item(Number(key)) ?? undefined) : Reflect.get(target, key, list),
      // Array methods that are borrowed skip the indexes that an object lacks; `length` keeps them within the list.
      has: (target, key) => isIndex(key) || key in target,
    };
    Object.setPrototypeOf(DOMTokenList.prototype, new Proxy({}, byIndex));
  }

  get value(): string {
    return this.#owner.getAttribute(this.#name) ?? "";
  }

  set value(value: string) {
    this.#owner.setAttribute(this.#name, value);
  }

  get length(): number {
    return tokensIn(this.value).length;
  }

  item(index: number): string | null {
    return tokensIn(this.value)[index] ?? null;
  }

  contains(token: string): boolean {
    const { value } = this;
    return value.includes(token) && tokensIn(value).includes(String(token));
  }

  add(...tokens: string[]): void {
    this.#write([...tokensIn(this.value), ...tokens.map(checked)]);
  }

  remove(...tokens: string[]): void {
    const removed = new Set(tokens.map(checked));
    this.#write(tokensIn(this.value).filter((token) => !removed.has(token)));
  }

  toggle(token: string, force?: boolean): boolean {
    const isPresent = this.contains(checked(token));
    const isWanted = force === undefined ? !isPresent : Boolean(force);
    if (isWanted && !isPresent) this.add(token);
    if (isPresent && !isWanted) this.remove(token);
    return isWanted;
  }

  replace(token: string, newToken: string): boolean {
    const [old, fresh] = [token, newToken].map(checked);
    if (!this.contains(old)) return false;
    this.#write(tokensIn(this.value).map((each) => (each === old ? fresh : each)));
    return true;
  }

  forEach(visit: (token: string, index: number, list: DOMTokenList) => void, thisArg?: unknown): void {
    for (const [index, token] of this.entries()) visit.call(thisArg, token, index, this);
  }

  entries(): IterableIterator<[number, string]> {
    return tokensIn(this.value).entries();
  }

  keys(): IterableIterator<number> {
    return tokensIn(this.value).keys();
  }

  values(): IterableIterator<string> {
    return tokensIn(this.value).values();
  }

  [Symbol.iterator](): IterableIterator<string> {
    return this.values();
  }

  toString(): string {
    return this.value;
  }

  #write(tokens: string[]): void {
    if (tokens.length > 0 || this.#owner.getAttribute(this.#name) !== null) this.value = [...new Set(tokens)].join(" ");
  }
}
