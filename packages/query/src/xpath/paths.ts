import { NONE } from "@tagmill/tree/internal";
import { remembered } from "../facts/relations.js";
import { type Axis, axisOf, isReverse, take } from "./axes.js";
import type { DataModel, NodeSet, XNode } from "./data-model.js";
import { type NodeCheck, nodeCheck, type Resolver, requiredTag } from "./node-tests.js";
import { isCallOf, isPositional, type Path, type Step, type Syntax, typeOf } from "./syntax.js";

export type Evaluate<Value> = (node: XNode, position: number, size: number) => Value;

/** What paths need of the compiler, for their predicates and for where they start. */
export interface Operands {
  readonly model: DataModel;
  readonly resolve: Resolver;
  /** How many predicates are around what is being compiled. */
  nesting: number;
  nodes(syntax: Syntax): Evaluate<NodeSet>;
  number(syntax: Syntax): Evaluate<number>;
  boolean(syntax: Syntax): Evaluate<boolean>;
}

/** Each step of a path that is only tested is a call inside the last, so a longer one is evaluated as a whole. */
const MOST_NESTED_STEPS = 8;

/** How many nodes at the front a positional predicate can keep. */
function reachOf(predicate: Syntax): number {
  if (predicate.kind === "literal") return Number(predicate.value);
  if (predicate.kind === "and")
    return Math.min(...predicate.operands.slice(0, 8).map((one) => (one.kind === "literal" ? Infinity : reachOf(one))));
  if (predicate.kind !== "comparison" || !["=", "<", "<="].includes(predicate.operator)) return Infinity;
  const [left, right] = predicate.operands;
  return isCallOf(left, "position") && right.kind === "literal" && typeof right.value === "number"
    ? right.value
    : Infinity;
}

function isAnyDescendant({ axis, test, predicates }: Step): boolean {
  return axis === "descendant-or-self" && test.kind === "node" && predicates.length === 0;
}

/** `//a` is `descendant::a`, which needs no set of all nodes, unless a predicate counts among siblings. */
function shortened(steps: Step[]): Step[] {
  const short: Step[] = [];
  for (const step of steps) {
    const joins = short.length > 0 && isAnyDescendant(short[short.length - 1]) && step.axis === "child";
    if (joins && !step.predicates.some(isPositional)) short[short.length - 1] = { ...step, axis: "descendant" };
    else short.push(step);
  }
  return short;
}

/** One step at work. The predicates before the first positional one are part of its axis's check. */
class BoundStep {
  readonly axis: Axis;
  readonly isPlain: boolean;
  private readonly filter: (nodes: NodeSet) => NodeSet;
  private readonly reach: number;
  private readonly wantsLast: boolean;

  constructor(
    private readonly paths: Paths,
    readonly step: Step,
    /** Joins the check; only for a step with no positional predicate. */
    further?: NodeCheck,
  ) {
    const { model } = paths;
    const split = step.predicates.findIndex(isPositional);
    const rest = split < 0 ? [] : step.predicates.slice(split);
    const check = paths.checkOf(split < 0 ? step : { ...step, predicates: step.predicates.slice(0, split) }, further);
    this.axis = axisOf(model, step.axis, check, requiredTag(model, step.test));
    this.isPlain = split < 0;
    this.filter = paths.filterOf(rest);
    this.reach = split < 0 ? Infinity : reachOf(rest[0]);
    this.wantsLast = split >= 0 && isCallOf(rest[0], "last") && this.axis.last !== undefined;
  }

  /** In the axis's order. */
  from(context: XNode): NodeSet {
    if (!this.wantsLast) return this.filter(take(this.axis, context, this.reach));
    const last = this.axis.last?.(context);
    return last ? this.filter([last]) : [];
  }

  /** `areApart` says that no context is inside another, so that their children come in order. */
  fromAll(contexts: NodeSet, areApart: boolean): NodeSet {
    const { axis, step } = this;
    if (this.isPlain && axis.gather) return axis.gather(contexts);
    if (contexts.length === 1)
      return isReverse(step.axis) ? this.from(contexts[0]).toReversed() : this.from(contexts[0]);
    const isOwn = step.axis === "attribute" || step.axis === "namespace" || step.axis === "self";
    const seen = isOwn || step.axis === "child" ? null : new Set<XNode>();
    const found: XNode[] = [];
    for (const context of contexts) {
      if (this.isPlain) {
        // From a node that an earlier context reached, the way on is the same.
        for (let at = axis.next(context, NONE); at !== NONE && !seen?.has(at); at = axis.next(context, at)) {
          found.push(at);
          seen?.add(at);
        }
      } else
        for (const node of this.from(context)) if (seen === null || seen.size < seen.add(node).size) found.push(node);
    }
    return isOwn || (step.axis === "child" && areApart) ? found : this.paths.model.ordered(found);
  }
}

/** Compiles location paths: to their nodes, or to only as much as is asked of them. */
export class Paths {
  readonly model: DataModel;

  constructor(private readonly operands: Operands) {
    this.model = operands.model;
  }

  private predicate(syntax: Syntax): Evaluate<boolean> {
    const { operands } = this;
    operands.nesting++;
    const number = typeOf(syntax) === "number" ? operands.number(syntax) : null;
    const test: Evaluate<boolean> = number
      ? (node, position, size) => number(node, position, size) === position
      : operands.boolean(syntax);
    operands.nesting--;
    return test;
  }

  /** Predicates that see a node's place among the others. */
  filterOf(predicates: Syntax[]): (nodes: NodeSet) => NodeSet {
    const tests = predicates.map((predicate) => this.predicate(predicate));
    return (all) =>
      tests.reduce((nodes, test) => nodes.filter((node, index) => test(node, index + 1, nodes.length)), all);
  }

  /** A step's node test with predicates that are not positional. */
  checkOf({ axis, test, predicates }: Step, further?: NodeCheck): NodeCheck {
    const { model, operands } = this;
    const named = nodeCheck(model, axis, test, operands.resolve);
    const tests = [...predicates.map((predicate) => this.predicate(predicate)), ...(further ? [further] : [])];
    if (tests.length === 0) return named;
    const passes: NodeCheck = (node) => {
      for (const one of tests) if (!one(node, 1, 1)) return false;
      return true;
    };
    // Many nodes ask about one parent, and a predicate inside a predicate is asked about a node again and again.
    const isAskedAgain = axis === "parent" || (operands.nesting > 0 && axis !== "attribute");
    const known = isAskedAgain ? remembered(model.store, passes) : passes;
    return (node) => named(node) && (node < 0 ? passes(node) : known(node));
  }

  private startOf({ from }: Path): Evaluate<NodeSet> {
    if (from === "root") return (node) => [this.model.rootOf(node)];
    return from === "context" ? (node) => [node] : this.operands.nodes(from);
  }

  nodes(path: Path): Evaluate<NodeSet> {
    const start = this.startOf(path);
    const steps = shortened(path.steps);
    const moves: ((contexts: NodeSet) => NodeSet)[] = [];
    let areApart = typeof path.from === "string";
    for (let index = 0; index < steps.length; index++) {
      const isUnderAny = isAnyDescendant(steps[index]) && steps[index + 1]?.axis === "child";
      const step = new BoundStep(this, steps[isUnderAny ? ++index : index]);
      const wereApart = areApart;
      moves.push(isUnderAny ? this.amongSiblings(step) : (contexts) => step.fromAll(contexts, wereApart));
      areApart &&= !isUnderAny && ["child", "attribute", "self"].includes(step.step.axis);
    }
    return (node, position, size) => {
      let nodes = start(node, position, size);
      for (const move of moves) if (nodes.length > 0) nodes = move(nodes);
      return nodes;
    };
  }

  /** For `//li[2]`: finds every `li` in order, and asks each parent once which of its own it keeps. */
  private amongSiblings(step: BoundStep): (contexts: NodeSet) => NodeSet {
    const candidates = new BoundStep(this, { axis: "descendant", test: step.step.test, predicates: [] });
    return (contexts) => {
      const parents = new Set<XNode>();
      const kept = new Set<XNode>();
      return candidates.fromAll(contexts, false).filter((node) => {
        const parent = this.model.parentOf(node);
        if (!parents.has(parent)) for (const sibling of step.from(parent)) kept.add(sibling);
        parents.add(parent);
        return kept.has(node);
      });
    };
  }

  /** Whether a path has a node that passes `check`. Each step looks only for nodes from which the rest can be walked. */
  some(path: Path, check?: NodeCheck): Evaluate<boolean> {
    const steps = shortened(path.steps);
    if (path.from !== "context" || steps.length > MOST_NESTED_STEPS) {
      const nodes = this.nodes(path);
      return (node, position, size) => nodes(node, position, size).some(check ?? (() => true));
    }
    const whole = steps.reduceRight<NodeCheck | undefined>((further, step) => {
      if (step.predicates.some(isPositional)) {
        const bound = new BoundStep(this, step);
        const passes: NodeCheck = (node) => bound.from(node).some(further ?? (() => true));
        const known = remembered(this.model.store, passes);
        return (node) => (node < 0 ? passes(node) : known(node));
      }
      const { axis } = new BoundStep(this, step, further);
      return (node) => axis.next(node, NONE) !== NONE;
    }, check);
    return whole ?? (() => true);
  }

  /** The one step of a path from the context that has no positional predicate; null for any other path. */
  private onlyStep(syntax: Syntax): Step | null {
    const steps = syntax.kind === "path" && syntax.from === "context" ? shortened(syntax.steps) : [];
    return steps.length === 1 && !steps[0].predicates.some(isPositional) ? steps[0] : null;
  }

  /** The first node in document order, or NONE. */
  first(syntax: Syntax): Evaluate<XNode> {
    if (syntax.kind === "path" && syntax.from === "context" && syntax.steps.length === 0) return (node) => node;
    const step = this.onlyStep(syntax);
    if (step === null || step.axis === "preceding") {
      const nodes = this.operands.nodes(syntax);
      return (node, position, size) => nodes(node, position, size)[0] ?? NONE;
    }
    const { axis } = new BoundStep(this, step);
    return isReverse(step.axis) && axis.last ? axis.last : (node) => axis.next(node, NONE);
  }

  count(syntax: Syntax): Evaluate<number> {
    const step = this.onlyStep(syntax);
    if (step === null) {
      const nodes = this.operands.nodes(syntax);
      return (node, position, size) => nodes(node, position, size).length;
    }
    const { axis } = new BoundStep(this, step);
    return axis.count ?? ((node) => take(axis, node, Infinity).length);
  }
}
