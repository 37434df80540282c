import { Rule } from "../survey/rule.js";

export interface Selection {
  /** By block: 1 if it is kept. */
  chosen: Uint8Array;
  /** By block: the `Rule` that decided, if one did. */
  rules: Uint8Array;
}

/** Changes a block's fate, unless another rule has settled it. */
export function overrule({ chosen, rules }: Selection, index: number, isKept: boolean, rule: Rule): void {
  if (chosen[index] === Number(isKept) || rules[index] !== Rule.None) return;
  chosen[index] = Number(isKept);
  rules[index] = rule;
}
