import { pick } from "@tagmill/testing";

const AXES =
  `ancestor ancestor-or-self child child descendant descendant-or-self following following-sibling parent preceding
  preceding-sibling self`.split(/\s+/);

/** Seeded XPath expressions over some element and attribute names. `axes` may leave out those that are slow in a browser. */
export function randomXPath(random: () => number, { names, attributes, texts, axes = AXES }): string {
  const one = (...choices) => {
    const choice = pick(random, choices);
    return typeof choice === "function" ? choice() : choice;
  };
  const name = () => one(...names, "*", "*");
  const attribute = () => `@${one(...attributes, "*")}`;
  const literal = () => `"${one(...texts)}"`;
  const test = () => one(name, name, name, name, "node()", "text()", "comment()");
  const predicates = (depth) =>
    depth <= 0
      ? ""
      : one(
          "",
          "",
          () => `[${predicate(depth - 1)}]`,
          () => `[${predicate(depth - 1)}][${predicate(0)}]`,
        );
  const step = (depth) =>
    one(
      () => test() + predicates(depth),
      () => `${one(...axes)}::${test()}${predicates(depth)}`,
      () => name() + predicates(depth),
      one("..", ".", "*"),
    );
  const steps = (depth) =>
    one(
      () => step(depth),
      () => step(depth),
      () => step(depth) + one("/", "//") + steps(depth),
      () => `${step(depth)}/${attribute()}${one("", "", "/..", () => predicates(depth))}`,
    );
  const relative = (depth) =>
    one(
      () => steps(depth),
      () => `.//${steps(depth)}`,
      attribute,
      ".",
    );
  const nodes = (depth) =>
    one(
      () => `//${steps(depth)}`,
      () => `//${steps(depth)}`,
      () => relative(depth),
      () => (depth > 0 ? `(${nodes(depth - 1)} | ${nodes(depth - 1)})${predicates(depth)}` : `/*/${steps(0)}`),
      () => (depth > 0 ? `(${nodes(depth - 1)})[${predicate(depth - 1)}]/${steps(0)}` : `id(${literal()})`),
    );
  const string = (depth) =>
    one(
      literal,
      () => relative(depth),
      () =>
        `${one("name", "local-name", "namespace-uri", "string", "normalize-space")}(${one("", () => relative(depth))})`,
      () => `substring-${one("before", "after")}(${relative(depth)}, ${literal()})`,
      () => `substring(${relative(depth)}, ${number(0)}${one("", () => `, ${number(0)}`)})`,
      () => `translate(${relative(depth)}, ${literal()}, ${literal()})`,
      () => `concat(${relative(depth)}, ${literal()}, count(*))`,
    );
  const number = (depth) =>
    one(
      one("0", "1", "2", "3", "1.5", "-1"),
      () => `count(${relative(depth)})`,
      () =>
        depth > 0
          ? `${one("floor", "ceiling", "round", "-")}(${number(depth - 1)} ${one("+", "-", "*", "div", "mod")} ${number(0)})`
          : "2",
      () => (depth > 0 ? `${one("number", "string-length")}(${string(depth - 1)})` : "1"),
      () => `sum(${relative(depth)})`,
    );
  const operand = (depth) =>
    one(
      () => string(depth),
      () => number(depth),
      () => relative(depth),
      () => `//${name()}/${attribute()}`,
      () => `not(${relative(depth)})`,
    );
  const comparison = () => one("=", "=", "!=", "<", "<=", ">", ">=");
  const predicate = (depth) =>
    one(
      one("1", "1", "2", "last()", "last() - 1"),
      () => `position() ${comparison()} ${one("1", "2", "last()")}`,
      () => relative(depth),
      () => relative(depth),
      () => `${operand(depth)} ${comparison()} ${operand(depth)}`,
      () => `${one("contains", "starts-with")}(${string(depth)}, ${literal()})`,
      () => (depth > 0 ? `not(${predicate(depth - 1)}) ${one("and", "or")} ${predicate(depth - 1)}` : attribute()),
    );
  return one(
    () => nodes(2),
    () => nodes(2),
    () => nodes(1),
    () => `//${name()}[${predicate(1)}]`,
    () => number(1),
    () => `string(${string(1)})`,
    () => `${operand(1)} ${comparison()} ${operand(1)}`,
  );
}
