import type { ParentNode } from "@tagmill/tree";
import { byCost } from "../selectors/steps.js";
import { NEAR_COST, outcomeOf, UNREADABLE } from "./readings.js";
import { type Case, proposalsFor, type Rule } from "./rules.js";
import { fitOf } from "./wanted.js";

/** `silent` is a null where a value was wanted, which `orelse` can make good. */
type Verdict = "right" | "silent" | "wrong";

interface Trial extends Rule {
  verdicts: Verdict[];
}

const MOST_MODELS = 4;
const MOST_TRIALS = 1500;
const ORELSE_COST = 3;
/** For a rule that finds nothing in any other entry of a list. */
const SILENCE_COST = 12;

function trialOf({ expression, cost }: Rule, cases: readonly Case[], others: readonly ParentNode[]): Trial {
  let doubt = 0;
  const verdicts = cases.map(({ scope, wanted }): Verdict => {
    const outcome = outcomeOf(scope, expression);
    if (wanted === null) return outcome === null || outcome === UNREADABLE ? "right" : "wrong";
    if (outcome === null) return "silent";
    const fit = fitOf(outcome, wanted, scope.baseURI);
    if (fit === "near") doubt += NEAR_COST / cases.length;
    return fit === "other" ? "wrong" : "right";
  });
  for (const scope of others) {
    const outcome = outcomeOf(scope, expression);
    if (outcome === null || outcome === UNREADABLE) doubt += SILENCE_COST / others.length;
  }
  return { expression, cost: cost + doubt, verdicts };
}

/** Rules joined by `orelse`, for examples in several layouts. Each must be right or silent where it comes to be asked. */
function combined(trials: readonly Trial[], cases: readonly Case[]): Rule | null {
  const parts: Trial[] = [];
  let open = cases.map((_, index) => index);
  const settled = ({ verdicts }: Trial): number[] => open.filter((at) => cases[at].wanted && verdicts[at] === "right");
  while (open.some((at) => cases[at].wanted)) {
    const [best] = byCost(
      trials
        .filter((trial) => open.every((at) => trial.verdicts[at] !== "wrong") && settled(trial).length > 0)
        .map((trial) => ({ trial, cost: (trial.cost + ORELSE_COST) / settled(trial).length })),
    );
    if (best === undefined) return null;
    const done = new Set(settled(best.trial));
    parts.push(best.trial);
    open = open.filter((at) => !done.has(at));
  }
  return {
    expression: parts.map(({ expression }) => expression).join(" orelse "),
    cost: parts.reduce((sum, { cost }) => sum + cost + ORELSE_COST, -ORELSE_COST),
  };
}

/**
 * The most lasting expression that is right on every example, or null. `others` are a list's other entries, in which it
 * should find something too.
 */
export function chooseRule(cases: readonly Case[], others: readonly ParentNode[] = []): Rule | null {
  const trials = new Map<string, Trial>();
  let best: Rule | null = null;
  let models = 0;
  for (const [index, given] of cases.entries()) {
    const isExplained = [...trials.values()].some(({ verdicts }) => verdicts[index] === "right");
    if (given.wanted === null || (isExplained && models >= MOST_MODELS)) continue;
    models++;
    const most = trials.size + MOST_TRIALS;
    for (const { expression, cost, doubt } of proposalsFor(given)) {
      if (cost >= (best?.cost ?? Infinity) || trials.size === most) break;
      const more = trials.has(expression) ? null : doubt();
      if (more === null) continue;
      const trial = trialOf({ expression, cost: cost + more }, cases, others);
      trials.set(expression, trial);
      if (trial.verdicts.every((verdict) => verdict === "right") && trial.cost < (best?.cost ?? Infinity)) best = trial;
    }
  }
  const joined = combined([...trials.values()], cases);
  return joined !== null && joined.cost < (best?.cost ?? Infinity) ? joined : best;
}
