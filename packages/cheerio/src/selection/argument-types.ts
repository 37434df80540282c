import type { AnyNode } from "../nodes/node-types.js";
import type { Cheerio } from "./cheerio.js";

type Characters<Text extends string> = Text extends `${infer First}${infer Rest}` ? First | Characters<Rest> : never;
type Letter = Characters<"abcdefghijklmnopqrstuvwxyz">;
type NameStart = Letter | Uppercase<Letter> | `${number}`;

/** A string that by its start is a selector and not markup, so that it gives elements. */
export type SelectorType = `${"" | Characters<".#:|>+~[">}${NameStart}${string}`;

export type BasicAcceptedElems<T extends AnyNode> = string | T | ArrayLike<T>;
export type AcceptedElems<T extends AnyNode> =
  BasicAcceptedElems<T> | ((this: T, index: number, node: T) => BasicAcceptedElems<T>);
export type FilterFunction<T> = (this: T, index: number, node: T) => boolean;
export type AcceptedFilters<T> = string | T | Cheerio<T> | FilterFunction<T>;
