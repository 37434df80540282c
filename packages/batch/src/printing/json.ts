/** JSON leaves these as they are, but a terminal obeys some, and some readers of lines split at the others. */
const UNSAFE = /[\x7f-\x9f\u2028\u2029]/g;

/** What JSON.stringify gives, for a value nested too deeply for its recursion. */
function stringifyDeep(root: unknown): string {
  const pending: (string | { value: unknown })[] = [{ value: root }];
  let json = "";
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "string") {
      json += next;
      continue;
    }
    const value = (next.value as { toJSON?(): unknown } | null)?.toJSON?.() ?? next.value;
    if (typeof value !== "object" || value === null) {
      json += JSON.stringify(value) ?? "null";
      continue;
    }
    const isArray = Array.isArray(value);
    const entries = Object.entries(value).filter(([, member]) => isArray || member !== undefined);
    json += isArray ? "[" : "{";
    pending.push(isArray ? "]" : "}");
    for (let at = entries.length - 1; at >= 0; at--) {
      const [key, member] = entries[at];
      pending.push({ value: member }, (at > 0 ? "," : "") + (isArray ? "" : `${JSON.stringify(key)}:`));
    }
  }
  return json;
}

/** JSON of any depth, safe for a terminal. Unless `pretty`, it is one line. */
export function stringifyJson(value: unknown, pretty = false): string {
  let json: string;
  try {
    json = JSON.stringify(value, null, pretty ? 2 : 0) ?? "null";
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    json = stringifyDeep(value);
  }
  return json.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
