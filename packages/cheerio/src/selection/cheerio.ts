import type { AnyNode, Document } from "../nodes/node-types.js";
import type { InternalOptions } from "../options.js";
import type { BasicAcceptedElems } from "./argument-types.js";
import { type AttributeMethods, attributeMethods } from "./attributes.js";
import { type ClassMethods, classMethods } from "./classes.js";
import { type ContentMethods, contentMethods } from "./content.js";
import { type DataMethods, dataMethods } from "./data.js";
import { type ExtractMethods, extractMethods } from "./extract.js";
import { type FilteringMethods, filteringMethods } from "./filtering.js";
import { type FormMethods, formMethods } from "./forms.js";
import { type InsertionMethods, insertionMethods } from "./insertion.js";
import { type ListMethods, listMethods } from "./list.js";
import { derive, type Selection, selectBeside } from "./select.js";
import { type StyleMethods, styleMethods } from "./style.js";
import { type TraversalMethods, traversalMethods } from "./traversal.js";
import { type WrappingMethods, wrappingMethods } from "./wrapping.js";

/** A selection: a list of nodes, with jQuery's methods. A plug-in adds its own to this interface. */
export interface Cheerio<T>
  extends Iterable<T>,
    AttributeMethods,
    ClassMethods,
    ContentMethods,
    DataMethods,
    ExtractMethods,
    FilteringMethods,
    FormMethods,
    InsertionMethods,
    ListMethods,
    StyleMethods,
    TraversalMethods,
    WrappingMethods {
  length: number;
  [index: number]: T;
  cheerio: "[cheerio object]";
  options: InternalOptions;
  _root: Cheerio<Document> | null;
  /** The selection that this one was made from, which `end` gives. */
  prevObject: Cheerio<unknown> | undefined;
  splice: typeof Array.prototype.splice;
  /** For plug-ins: what `$` would give, as the next selection of this chain. */
  _make<Item>(wanted: ArrayLike<Item> | Item | string, context?: BasicAcceptedElems<AnyNode>): Cheerio<Item>;
}

/** What all selections share. Each `load` puts a prototype of its own before it, for plug-ins. */
export const SELECTION_METHODS: object = {
  cheerio: "[cheerio object]",
  splice: Array.prototype.splice,
  [Symbol.iterator]: Array.prototype[Symbol.iterator],
  _make(this: Selection, wanted: unknown, context?: unknown): Selection {
    return derive(this, selectBeside(this, wanted, context));
  },
  ...attributeMethods,
  ...classMethods,
  ...contentMethods,
  ...dataMethods,
  ...extractMethods,
  ...filteringMethods,
  ...formMethods,
  ...insertionMethods,
  ...listMethods,
  ...styleMethods,
  ...traversalMethods,
  ...wrappingMethods,
};
