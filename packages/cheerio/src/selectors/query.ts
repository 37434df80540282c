import { detach } from "@tagmill/tokenizer/internal";
import { DEFAULT_LIMITS } from "@tagmill/tree";
import { topOf } from "@tagmill/tree/internal";
import { isTraversal, type PseudoSelector, SelectorType, type Selector as Token } from "css-what";
import { childNodesOf } from "../nodes/child-list.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { homeOf, isElement, isParent, nodeAt, placeOf } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { merged, Pattern } from "./pattern.js";
import { POSITIONS } from "./pseudo-classes.js";
import { Translator } from "./translate.js";

/** From the matches so far to the next. */
type Stage = (matches: Element[]) => Element[];

/** A selector with positions, such as `ul:first > li:odd`: a pattern, and then what is done with its matches. */
interface Chain {
  /** Null where the selector starts with a position, which cheerio then counts among the children. */
  head: Pattern | null;
  stages: Stage[];
  needsFirstOnly: boolean;
  hasCombinator: boolean;
}

function isPosition(token: Token): token is PseudoSelector {
  if (token.type !== SelectorType.Pseudo) return false;
  const { name, data } = token;
  return Object.hasOwn(POSITIONS, name) || (name === "not" && Array.isArray(data) && data.flat().some(isPosition));
}

function rootOf(node: AnyNode): AnyNode {
  return nodeAt(homeOf(node), topOf(homeOf(node), placeOf(node)));
}

/** A list of selectors in jQuery's dialect. */
export class Query {
  private readonly pattern: Pattern;
  private readonly chains: Chain[];

  constructor(
    list: Token[][],
    private readonly translator: Translator,
  ) {
    const plain = list.filter((tokens) => !tokens.some(isPosition));
    this.pattern = new Pattern(plain.map((tokens) => translator.complex(tokens)));
    this.chains = list.filter((tokens) => tokens.some(isPosition)).map((tokens) => this.chain(tokens));
  }

  /** The matches inside some nodes, or for a selector that starts with a combinator, those reached from them. */
  find(scopes: readonly AnyNode[], firstOnly = false): Element[] {
    const found = this.pattern.find(scopes, firstOnly);
    if (this.chains.length === 0) return found;
    const run = ({ head, stages, needsFirstOnly }: Chain): Element[] =>
      stages.reduce(
        (matches, stage) => stage(matches),
        head?.find(scopes, needsFirstOnly) ?? scopes.filter(isParent).flatMap(childNodesOf).filter(isElement),
      );
    return merged([found, ...this.chains.map(run)]);
  }

  /** Those of some nodes that match. A position counts among them, unless the selector has a combinator. */
  filter(nodes: readonly unknown[]): Element[] {
    const { pattern } = this;
    if (this.chains.length === 0) return nodes.filter((node) => pattern.matches(node));
    const elements = nodes.filter(isElement);
    const run = ({ head, stages, hasCombinator }: Chain): Element[] => {
      const start =
        head && hasCombinator
          ? head.find(elements.slice(0, 1).map(rootOf), false)
          : elements.filter((element) => head?.matches(element) ?? true);
      return stages.reduce((matches, stage) => stage(matches), start);
    };
    const chosen = new Set(this.chains.flatMap(run));
    return elements.filter((element) => chosen.has(element) || pattern.matches(element));
  }

  private chain(tokens: Token[]): Chain {
    const parts: Token[][] = [[]];
    const positions: PseudoSelector[] = [];
    for (const token of tokens) {
      if (isPosition(token)) {
        positions.push(token);
        parts.push([]);
      } else parts[parts.length - 1].push(token);
    }
    const [{ name, data }] = positions;
    return {
      head: parts[0].length === 0 ? null : this.patternOf(parts[0]),
      stages: positions.flatMap((position, index) => [
        this.positionStage(position),
        ...this.stagesOf(parts[index + 1]),
      ]),
      needsFirstOnly: name === "first" || (name === "eq" && data === "0"),
      hasCombinator: tokens.some(isTraversal),
    };
  }

  private patternOf(tokens: Token[]): Pattern {
    return new Pattern([this.translator.complex(tokens)]);
  }

  private positionStage({ name, data }: PseudoSelector): Stage {
    if (!Array.isArray(data)) return (matches) => POSITIONS[name](matches, Number.parseInt(data ?? "", 10));
    const excluded = new Query(data, this.translator);
    return (matches) => {
      const dropped = new Set(excluded.filter(matches));
      return matches.filter((match) => !dropped.has(match));
    };
  }

  /** What stands between two positions: more tests on the same elements, then steps onward from them. */
  private stagesOf(tokens: Token[]): Stage[] {
    const onward = tokens.some(isTraversal) ? tokens.findIndex(isTraversal) : tokens.length;
    const stages: Stage[] = [];
    if (onward > 0) {
      const tests = this.patternOf(tokens.slice(0, onward));
      stages.push((matches) => matches.filter((match) => tests.matches(match)));
    }
    if (onward < tokens.length) {
      const steps = this.patternOf(tokens.slice(onward));
      stages.push((matches) => steps.find(matches, false));
    }
    return stages;
  }
}

const MOST_KEPT = 512;
const NO_PSEUDOS = {};
const recent = new WeakMap<object, Map<string, Query>>();

/** Reads a selector, or finds it among those read lately under the same options. */
export function queryOf(source: string, options: InternalOptions): Query {
  const { pseudos = NO_PSEUDOS, xmlMode, quirksMode, lowerCaseTags, lowerCaseAttributeNames, limits } = options;
  const maximumDepth = limits?.queryDepth ?? DEFAULT_LIMITS.queryDepth;
  const isUsual = !options._useHtmlParser2 && !quirksMode && !limits;
  const key = isUsual
    ? source
    : `\0${[xmlMode, quirksMode, lowerCaseTags, lowerCaseAttributeNames, maximumDepth]}\0${source}`;
  const kept = recent.get(pseudos) ?? new Map<string, Query>();
  let query = kept.get(key);
  if (query === undefined) {
    const translator = new Translator(options, maximumDepth);
    // The text may be cut from a page, which the cache must not keep alive.
    query = new Query(translator.read(detach(source)), translator);
    if (kept.size === MOST_KEPT) kept.delete(kept.keys().next().value as string);
    recent.set(pseudos, kept.set(detach(key), query));
  }
  return query;
}
