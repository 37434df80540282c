import type { NodeStore } from "./node-store.js";

/**
 * A value for each store, kept in that store. In a `WeakMap`, a value that leads back to its key outlives V8's quick
 * collections, and with it the whole page.
 */
export class PerStore<Value> {
  get(store: NodeStore): Value | undefined {
    return store.attached?.get(this) as Value | undefined;
  }

  set(store: NodeStore, value: Value): void {
    store.attached ??= new Map();
    store.attached.set(this, value);
  }
}
