import { isObject, type JsonSpot, pathStep, wayTo } from "../page/json-walk.js";
import { mentions } from "../page/name-words.js";

interface JsonPath {
  path: string;
  cost: number;
}

/** Keys whose value says which item of a list an object is. */
const NAMING_KEYS = ["@type", "name", "key", "label", "type"];
const INDEX_COST = 3;
/** A key that holds a record's number is another on the next page. */
const NUMBERED_KEY_COST = 8;

function testOf({ value }: JsonSpot, wantedKey: JsonSpot["key"]): string | null {
  if (!isObject(value)) return null;
  const key = NAMING_KEYS.find((one) => one !== wantedKey && value[one] !== undefined);
  const [name] = key === undefined ? [] : [value[key]].flat();
  return typeof name === "string" && /^\p{L}[\p{L} _-]{0,30}$/u.test(name) ? `[${key}=${name}]` : null;
}

/** An item is picked by its name if `isByName`. A path looks into a list by itself, so the first item needs no step. */
function pathAlong(way: readonly JsonSpot[], isByName: boolean): JsonPath {
  let [path, cost] = ["", 0];
  for (const [index, spot] of way.entries()) {
    const { key } = spot;
    const isItem = typeof key === "number" || key === null;
    const isFirstInside = key === 0 && path !== "";
    const named = isItem && isByName ? testOf(spot, way[index + 1]?.key ?? null) : null;
    const test = isFirstInside && named?.startsWith("[@type") ? null : named;
    if (key === "@graph" || (key === null && test === null)) continue;
    if (test !== null) [path, cost] = [path + test, cost + (test.startsWith("[@type") ? -0.1 : 0.6)];
    else if (!isItem) [path, cost] = [path + pathStep(key), cost + (/\d{3}|[:({]/.test(key) ? NUMBERED_KEY_COST : 0.1)];
    else if (key !== 0 || !isObject(spot.value))
      [path, cost] = [path + pathStep(key), cost + (key === 0 ? 0.4 : INDEX_COST)];
    else cost += 0.4;
  }
  return { path: path.replace(/^\./, ""), cost };
}

/** Paths for `json()` that may lead to a value. */
export function jsonPathsTo(spot: JsonSpot, subject: readonly string[]): JsonPath[] {
  const way = wayTo(spot);
  const root = way[0]?.parent;
  const isTyped = root && isObject(root.value) && "@type" in root.value;
  const paths = [pathAlong(isTyped ? [root, ...way] : way, true), pathAlong(way, false)];
  return paths.map(({ path, cost }) => ({ path, cost: cost + (mentions(path.slice(-60), subject) ? 0.2 : 2) }));
}
