/** Lists by a name that a page chose. */
export type NamedLists<Item> = Record<string, Item[]>;

/** Sets an own property, even where the page chose the name `__proto__`. */
export function setOwn<Value>(object: Record<string, Value>, name: string, value: Value): void {
  Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });
}

export function addNamed<Item>(lists: NamedLists<Item>, name: string, item: Item): void {
  if (Object.hasOwn(lists, name)) lists[name].push(item);
  else setOwn(lists, name, [item]);
}
