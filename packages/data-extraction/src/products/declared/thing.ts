import { tidy } from "@tagmill/content-extraction/internal";
import type { JsonObject } from "@tagmill/query";
import { isObject, type JsonSpot, pathTo } from "../../page/json-walk.js";
import type { Place } from "../../page/sources.js";
import { type Found, firstOf, readFrom } from "../page/found.js";

/** An object with named properties, in whichever syntax a page declares it. */
export interface Thing {
  place: Place;
  /** Without their vocabulary's address, in lower case. */
  types: string[];
  /** A property's values. The name is in lower case, without `_` or `-`. */
  get(name: string): (Found<string> | Thing)[];
}

const MOST_VALUES = 1000;

/** `https://schema.org/Product`, `schema:Product` and `Product` are one name, as are `low_price` and `lowPrice`. */
export function plainName(name: string): string {
  return name.replace(/^.*[/:#]|[_-]/g, "").toLowerCase();
}

export function isThing(value: Found<string> | Thing): value is Thing {
  return "types" in value;
}

export function thingsAt(thing: Thing, ...names: string[]): Thing[] {
  return names.flatMap((name) => thing.get(name).filter(isThing));
}

/** The first value under any of the names that `read` makes something of. An object stands for its name or value. */
export function valueAt<Value>(thing: Thing, names: string, read: (text: string) => Value | null): Found<Value> | null {
  return firstOf(names.split(" "), (name) =>
    firstOf(thing.get(name), (value) => {
      const text = isThing(value) ? ["name", "@value", "value", "@id"].flatMap((key) => value.get(key))[0] : value;
      return text && !isThing(text) ? readFrom(text, (written) => read(written.trim())) : null;
    }),
  );
}

/** Plug-ins escape what the shop had already escaped, and the theme may do so again. */
export function textAt(
  thing: Thing,
  names: string,
  read = (text: string): string | null => text,
): Found<string> | null {
  return valueAt(thing, names, (text) => read(tidy(tidy(text))) || null);
}

/** Where some JSON is written, and the nodes that others in it refer to by `@id`. */
export interface JsonHome {
  place: Place;
  nodes?: ReadonlyMap<string, Thing>;
}

function placeOf(spot: JsonSpot, { place }: JsonHome): Place {
  return {
    node: place.node,
    origin: place.origin,
    get detail(): string {
      return [place.detail, pathTo(spot)].filter(Boolean).join(" ");
    },
  };
}

export class JsonThing implements Thing {
  private keys: Map<string, string> | undefined;

  constructor(
    private readonly spot: JsonSpot<JsonObject>,
    private readonly home: JsonHome,
  ) {}

  get place(): Place {
    return placeOf(this.spot, this.home);
  }

  get types(): string[] {
    return [this.spot.value["@type"]].flat().flatMap((type) => (typeof type === "string" ? plainName(type) : []));
  }

  get(name: string): (Found<string> | Thing)[] {
    this.keys ??= new Map(Object.keys(this.spot.value).map((key) => [plainName(key), key]));
    const key = this.keys.get(name);
    if (key === undefined) return [];
    const spot: JsonSpot = { value: this.spot.value[key], key, parent: this.spot };
    return listed(spot)
      .flatMap(listed)
      .slice(0, MOST_VALUES)
      .flatMap((item) => this.valueAt(item) ?? []);
  }

  /** The object that holds this one, as a list of none or one. */
  outer(): Thing[] {
    const spot = [this.spot.parent, this.spot.parent?.parent].find((one) => one && isObject(one.value));
    return spot ? [new JsonThing(spot as JsonSpot<JsonObject>, this.home)] : [];
  }

  /** The values of all its properties that are texts. */
  texts(): Found<string>[] {
    const values = Object.keys(this.spot.value).flatMap((key) => this.get(plainName(key)));
    return values.filter((one): one is Found<string> => !isThing(one) && one.value !== "");
  }

  private valueAt(spot: JsonSpot): Found<string> | Thing | null {
    const { value } = spot;
    if (value === null || Array.isArray(value)) return null;
    if (typeof value !== "object") return { value: String(value), place: placeOf(spot, this.home) };
    const id = value["@id"];
    const named = typeof id === "string" && Object.keys(value).length <= 2 ? this.home.nodes?.get(id) : undefined;
    return named ?? new JsonThing({ ...spot, value }, this.home);
  }
}

function listed(spot: JsonSpot): JsonSpot[] {
  return Array.isArray(spot.value) ? spot.value.map((value, key) => ({ value, key, parent: spot })) : [spot];
}
