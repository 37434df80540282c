import { readdirSync, readFileSync } from "node:fs";
import { compileExpression, compileSelector, elements, evaluate, matches, records, xpath } from "@tagmill/query";
import { readRecipe } from "@tagmill/query/recipe-text";
import { type Random, repositoryPath, seededRandom, tagSoup } from "@tagmill/testing";
import { type Element, parse, parseXml } from "@tagmill/tree";
import { checkNearest, checkSplit, checkStandard, checkTokenizer } from "./html-properties.js";
import { mutate, shrink } from "./mutate.js";

export interface Target {
  /** Throws if the input shows a fault. */
  check(input: string): void;
  seeds: string[];
  words: string[];
}

function readExamples(folder: string, extension: string): string[] {
  const files = readdirSync(repositoryPath(folder)).filter((file) => file.endsWith(extension));
  return files.sort().map((file) => readFileSync(repositoryPath(folder, file), "utf8"));
}

/** A parser may refuse its input, but only with errors of its own. */
function allowing(names: string[], run: (input: string) => void): Target["check"] {
  return (input) => {
    try {
      run(input);
    } catch (error) {
      if (!names.includes((error as Error).name)) throw error;
    }
  };
}

/** The fuzzers, with `realPages` among the seeds of those that read HTML. */
export function fuzzTargets(realPages: string[]): Record<string, Target> {
  const random = seededRandom(9);
  const examples = readExamples("examples", ".html");
  const pages = [...realPages, ...examples];
  const soups = Array.from({ length: Math.max(100, pages.length) }, () => tagSoup(random, 60));
  const html = {
    seeds: [...pages, ...soups],
    words: [
      ...new Set(soups.flatMap((soup) => soup.split(/(?=<)/))),
      ..."<>/=\"'&;#-!?\0\r\n",
      "<plaintext>",
      "]]>",
      "--!>",
    ],
  };
  const document = parse(readFileSync(repositoryPath("examples/shop.html")), { url: "https://example.com/" });
  const recipes = readExamples("examples/recipes", ".yaml");
  const selectorCases = readFileSync(repositoryPath("packages/query/fixtures/selectors/cases.json"), "utf8");
  const selectors = (JSON.parse(selectorCases) as { selector: string }[]).map(({ selector }) => selector);
  const expressions = recipes.flatMap((recipe) => recipe.match(/\b\w+\(.*\)/g) ?? []);
  const punctuation = [..."()[]{}\"'\\,:.#*>+~|=$^- \n0", "1e999", "__proto__"];
  const calls =
    "string( decimal( integer( date( dateTime( anyURI( boolean( split( match( replace( join( trim( money( currency( json( without( xpath( orelse";
  return {
    tokenizer: { ...html, check: checkTokenizer },
    standard: { ...html, check: checkStandard },
    split: { ...html, check: checkSplit },
    nearest: { ...html, check: checkNearest },
    xml: {
      seeds: [
        ...readExamples("examples", ".xml"),
        '<!DOCTYPE a [<!ENTITY e "<b>&#65;</b>">]><a xmlns:p="u" p:q="r">&e;</a>',
      ],
      words: [..."<>&;/\"'=:[]", "<![CDATA[", "]]>", "<!--", "-->", "<?", "?>", "&e;", "<p>", "</item>", ' xmlns="u"'],
      check: allowing(["XmlError", "LimitError"], (xml) => {
        const { textContent } = parseXml(xml).documentElement as Element;
        if (parseXml(parseXml(xml).outerHTML).documentElement?.textContent !== textContent) {
          throw new Error("the text changes when the XML is written and read again");
        }
      }),
    },
    selector: {
      seeds: selectors,
      words: [...punctuation, ":is(", ":not(", ":has(", ":nth-child(", " of ", "li", "a"],
      check: allowing(["SelectorError", "LimitError"], (selector) => {
        compileSelector(selector);
        const [first] = /scope|&|\\/i.test(selector) ? [] : elements(document, selector);
        if (first && !matches(first, selector)) throw new Error("a selected element does not match");
      }),
    },
    xpath: {
      seeds: [
        "//li[position() < 3]/following-sibling::*[last()]/@class | id('a')//text()",
        "//*[contains(concat(' ', normalize-space(@class), ' '), ' price ') and not(ancestor-or-self::svg:a)]/..",
        "sum(//b[. > -1.5]) div count((//a/preceding::node())[2]) mod string-length(substring(name(/*), 1, 2))",
      ],
      words: [
        ...punctuation,
        "/",
        "//",
        "@",
        "::",
        "..",
        " or ",
        "!=",
        "namespace::*",
        "comment()",
        "lang(",
        "translate(",
      ],
      check: allowing(["XPathError", "LimitError"], (expression) => {
        const value = xpath(document, expression);
        if (Array.isArray(value) && value.length !== xpath(document, `count(${expression})`))
          throw new Error("count() disagrees");
        if (Array.isArray(value) && new Set(value).size < value.length) throw new Error("a node is given twice");
      }),
    },
    expression: {
      seeds: expressions,
      words: [...punctuation, ...calls.split(" "), " orelse ", "[0]"],
      check: allowing(["ExpressionError", "SelectorError", "XPathError", "ValueError", "LimitError"], (source) =>
        evaluate(document, compileExpression(source)),
      ),
    },
    recipe: {
      seeds: recipes,
      words: [...punctuation, "each: ", "fields:", "  ", "&a ", "*a", "optional: true", "required: true", "version: "],
      check: allowing(["RecipeError", "XPathError", "ValueError", "LimitError"], (text) =>
        records(document, readRecipe(text)),
      ),
    },
  };
}

export interface Fault {
  /** The smallest input found that shows it. */
  input: string;
  message: string;
}

/** Tries one mutated input. Faults whose messages are in `known` are not shrunk or returned again. */
export function fuzzOnce({ check, seeds, words }: Target, random: Random, known: Set<string>): Fault | undefined {
  const faultOf = (input: string): string | undefined => {
    try {
      check(input);
      return undefined;
    } catch (error) {
      return String(error).split("\n")[0];
    }
  };
  const input = mutate(random, seeds, words);
  const message = faultOf(input);
  if (message === undefined || known.has(message)) return undefined;
  known.add(message);
  return { message, input: shrink(input, (candidate) => faultOf(candidate) === message) };
}
