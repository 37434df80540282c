import { IntegrationPoint, knownName, Namespace } from "@tagmill/tokenizer/internal";
import * as Tag from "../tags.js";
import { hiddenBy, IS_CLOSABLE, Trait, traitsOf } from "./traits.js";

const ANNOTATION_XML = knownName("annotation-xml");

/** The id of the document, which comes before that of any element. */
export const ROOT = -1;

/**
 * An open element. It inherits from its parent what tags inside it need to know of its ancestors, so no tag has to
 * search them. Ids grow in the order of the source, so of two open elements the inner has the larger.
 */
export class Scope {
  readonly traits: number;
  /** Not counting the page's `html` and `body`. */
  readonly depth: number = 0;
  /** What a start tag here can close. */
  readonly closable: number = 0;
  /** The ids of the nearest edge, table or template, edge within a table, and integration point. */
  readonly edge: number = ROOT;
  readonly table: number = ROOT;
  private readonly wall: number = ROOT;
  readonly island: number = ROOT;

  constructor(
    readonly parent: Scope | null,
    readonly id: number,
    readonly name: number,
    readonly namespace: Namespace,
    readonly integrationPoint: IntegrationPoint,
    /** Written `<x/>`, so most likely empty: it makes no end tag stray. */
    isSelfClosed = false,
  ) {
    const isHtml = namespace === Namespace.Html;
    const traits = isHtml ? traitsOf(name) : Trait.Structural | (changesContext(this, parent) ? Trait.Edge : 0);
    this.traits = traits;
    if (parent === null) return;
    this.depth = parent.depth + (traits & Trait.Page && isPageFrame(parent) ? 0 : 1);
    const hidden = isSelfClosed && (traits & Trait.Edge) === 0 ? 0 : hiddenBy(name);
    if (isHtml) this.closable = (parent.closable & ~hidden) | IS_CLOSABLE.of(name);
    this.edge = traits & Trait.Edge ? id : parent.edge;
    this.table = traits & Trait.TableScope && !isSelfClosed ? id : parent.table;
    // A browser ignores a cell that is in no table, so that one must not make the end tags around it stray.
    this.wall = isHtml && traits & Trait.Edge && this.table !== ROOT && !isSelfClosed ? id : parent.wall;
    this.island = integrationPoint === IntegrationPoint.None ? parent.island : id;
  }

  /** Whether text and tags directly inside follow the rules of SVG or MathML. */
  get holdsForeign(): boolean {
    return this.namespace !== Namespace.Html && this.integrationPoint === IntegrationPoint.None;
  }

  /** Whether an end tag that stands here may close the given element. */
  reaches(id: number, name: number, namespace: Namespace): boolean {
    if (namespace !== Namespace.Html) return id >= this.wall;
    if (name === Tag.TEMPLATE) return true;
    return traitsOf(name) & Trait.Edge ? id >= this.table : id >= this.wall && id >= this.island;
  }
}

function isPageFrame(scope: Scope): boolean {
  return scope.parent === null || (scope.name === Tag.HTML && scope.parent.parent === null);
}

/** Whether tags inside a foreign element are read differently from those beside it. */
function changesContext(element: Scope, parent: Scope | null): boolean {
  if (parent === null || parent.id === ROOT || !parent.holdsForeign || !element.holdsForeign) return true;
  return element.name === ANNOTATION_XML || parent.name === ANNOTATION_XML;
}
