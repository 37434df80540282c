/**
 * An object that JSON writes in the order of its entries. JavaScript puts keys such as "2024" first, so where there is
 * one, a hidden `toJSON` gives the order back.
 */
export function inOrder<Value>(entries: readonly (readonly [string, Value])[]): Record<string, Value> {
  const object = Object.fromEntries(entries);
  if (!entries.some(([key]) => /^\d+$/.test(key)) || Object.hasOwn(object, "toJSON")) return object;
  const ownKeys = (now: object): string[] => [...new Set([...entries.map(([key]) => key), ...Object.keys(now)])];
  return Object.defineProperty(object, "toJSON", { value: () => new Proxy({ ...object }, { ownKeys }) });
}
