import type { ChildNode, Element } from "@tagmill/tree";
import type { JsonValue } from "../json/json-value.js";

/** Anything that an expression can give. */
export type ExpressionValue = JsonValue | ChildNode | ChildNode[];

/** A value with each node written as HTML. */
export type JsonForm<Value> = Value extends ChildNode ? string : Value extends ChildNode[] ? string[] : Value;

interface Results {
  elements: Element[];
  element: Element | null;
  attrVal: string | null;
  content: ChildNode[];
  childElements: Element[];
  without: ChildNode | ChildNode[] | null;
  json: JsonValue;
  xpath: string | number | boolean | string[] | ChildNode[] | null;
  money: number | null;
  currency: string | null;
  count: number;
  exists: boolean;
  string: string | null;
  anyURI: string | null;
  decimal: number | null;
  integer: number | null;
  boolean: boolean | null;
  date: string | null;
  dateTime: string | null;
  text: string | null;
  html: string | null;
  trim: string | null;
  replace: string | null;
  match: string | null;
  split: string[] | null;
  join: string | null;
}

type Without<Text, Piece extends string> = Text extends `${infer Before}${Piece}${infer After}`
  ? Without<`${Before}${After}`, Piece>
  : Text;

/** Turns each string into `$`. */
type MaskStrings<Text, Quote extends string> = Text extends `${infer Before}${Quote}${string}${Quote}${infer After}`
  ? MaskStrings<`${Before}$${After}`, Quote>
  : Text;

type BeforeLastOpening<Text, Kept extends string = ""> = Text extends `${infer Before}(${infer After}`
  ? After extends `${string}(${string}`
    ? BeforeLastOpening<After, `${Kept}${Before}(`>
    : `${Kept}${Before}`
  : "?";

/** Turns each pair of brackets, with what it holds, into `@`. */
type MaskBrackets<Text> = Text extends `${infer Before})${infer After}`
  ? MaskBrackets<`${BeforeLastOpening<Before>}@${After}`>
  : Text;

/** What is left at the top level: `split(…)[0] orelse "x"` becomes `split@[0]orelse$`. */
type Outline<Source> = Without<
  Without<
    MaskBrackets<MaskStrings<MaskStrings<Without<Without<Without<Source, "\\\\">, '\\"'>, "\\'">, '"'>, "'">>,
    " "
  >,
  "\n"
>;

type ItemOf<List> = List extends (infer Item)[] ? Item : never;

type Operand<Text> = Text extends `${infer Name extends keyof Results}@`
  ? Results[Name]
  : Text extends `${infer Name extends keyof Results}@[${number}]`
    ? ItemOf<Results[Name]> | null
    : Text extends "$"
      ? string
      : Text extends `${number}`
        ? number
        : Text extends "true" | "false"
          ? boolean
          : Text extends "null"
            ? null
            : ExpressionValue;

type Options<Text> = Text extends `${infer First}orelse${infer Rest}`
  ? NonNullable<Operand<First>> | Options<Rest>
  : Operand<Text>;

/** What an expression gives, worked out from its text; `ExpressionValue` where the text is not known. */
export type ResultOf<Source extends string> = string extends Source ? ExpressionValue : Options<Outline<Source>>;
