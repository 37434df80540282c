const specimens = new Map<() => unknown, unknown>();
const passing: object[] = [];
let makers = 0;

/**
 * Calls `makeSpecimens` once, and keeps what it returns. When no object of a class is alive, a full garbage collection
 * makes V8 forget the class's shape and all code optimized for it, and the next pages run several times slower.
 */
export function keepShapes(makeSpecimens: () => unknown): void {
  if (specimens.has(makeSpecimens)) return;
  // Set first, because making a specimen usually leads back here.
  specimens.set(makeSpecimens, null);
  makers++;
  try {
    specimens.set(makeSpecimens, makeSpecimens());
  } finally {
    makers--;
  }
}

/** Returns `object`, and while specimens are being made also keeps it: for one that no result leads to. */
export function noteShape<Kind extends object>(object: Kind): Kind {
  if (makers > 0) passing.push(object);
  return object;
}
