import { indexIn, lengthOf } from "../any-string.js";
import { Char, isWhitespace } from "../characters.js";
import { exactId, extendKey, NAME_CODES, NameCode } from "../name-table.js";
import { Field } from "./attribute-spans.js";
import type { Scanner } from "./scanner.js";
import { State, TokenKind } from "./states.js";

/**
 * Reads the tag at `start`, which is the hottest loop of a parse. It gives `None` if the tag runs past the last `>`
 * of the source; up to there, that `>` ends every inner loop, so none of them checks for the end.
 */
export function readTag(scanner: Scanner, start: number, isEndTag: boolean): TokenKind {
  const { source, names, attributes, lastCloser } = scanner;
  const nameCodes = NAME_CODES;
  if (start > lastCloser) return TokenKind.None;

  const nameStart = start + (isEndTag ? 2 : 1);
  let at = nameStart;
  let char = 0;
  let key = 0;
  for (; ; at++) {
    char = source.charCodeAt(at);
    const code = char < 128 ? nameCodes[char] : NameCode.Other;
    if (code === NameCode.End) break;
    key = extendKey(key, code === NameCode.Equals ? NameCode.Other : code);
  }
  scanner.name = exactId(key, at - nameStart) || names.internSpan(source, nameStart, at, key);
  scanner.nameEnd = at - start;

  let count = 0;
  let seenBits = 0;
  let mayRepeat = false;
  let selfClosing = false;
  while (char !== Char.GreaterThan) {
    selfClosing = char === Char.Slash;
    let code = char < 128 ? nameCodes[char] : NameCode.Other;
    if (code === NameCode.End) {
      char = source.charCodeAt(++at);
      continue;
    }

    // The first character belongs to the name even if it is `=`.
    const attributeStart = at;
    key = code === NameCode.Equals ? NameCode.Other : code;
    for (;;) {
      char = source.charCodeAt(++at);
      code = char < 128 ? nameCodes[char] : NameCode.Other;
      if ((code & NameCode.Other) === NameCode.End) break;
      key = extendKey(key, code);
    }
    const attributeEnd = at;
    let valueStart = at;
    let valueEnd = at;
    while (char <= Char.Space && isWhitespace(char)) char = source.charCodeAt(++at);
    if (char === Char.Equals) {
      do char = source.charCodeAt(++at);
      while (char <= Char.Space && isWhitespace(char));
      if (char === Char.DoubleQuote || char === Char.SingleQuote) {
        valueStart = at + 1;
        valueEnd = indexIn(source, char === Char.DoubleQuote ? '"' : "'", valueStart);
        if (valueEnd < 0 || valueEnd > lastCloser) return TokenKind.None;
        at = valueEnd + 1;
        char = source.charCodeAt(at);
      } else {
        valueStart = at;
        while (char !== Char.GreaterThan && !isWhitespace(char)) char = source.charCodeAt(++at);
        valueEnd = at;
      }
    }
    if (isEndTag) continue;

    const name =
      exactId(key, attributeEnd - attributeStart) || names.internSpan(source, attributeStart, attributeEnd, key);
    mayRepeat ||= (seenBits & (1 << name)) !== 0;
    seenBits |= 1 << name;
    const record = count++ * Field.Size;
    const fields = record < attributes.fields.length ? attributes.fields : attributes.grow();
    fields[record + Field.Name] = name;
    fields[record + Field.NameStart] = attributeStart - start;
    fields[record + Field.NameEnd] = attributeEnd - start;
    fields[record + Field.ValueStart] = valueStart - start;
    fields[record + Field.ValueEnd] = valueEnd - start;
  }
  attributes.count = count;
  if (mayRepeat) attributes.dropRepeats();
  scanner.selfClosing = selfClosing;
  scanner.end = at + 1;
  scanner.state = State.Data;
  return isEndTag ? TokenKind.EndTag : TokenKind.StartTag;
}

/** Follows a tag that is cut between chunks to its end, going on where the last chunk stopped, and then reads it. */
export function scanCutTag(scanner: Scanner, from: number, fromState: State): TokenKind {
  const { source } = scanner;
  let state = fromState;
  for (let at = from; at < lengthOf(source); at++) {
    if (state === State.AttributeValueDoubleQuoted || state === State.AttributeValueSingleQuoted) {
      at = indexIn(source, state === State.AttributeValueDoubleQuoted ? '"' : "'", at);
      if (at < 0) break;
      state = State.BeforeAttributeName;
    } else if (source.charCodeAt(at) === Char.GreaterThan) {
      scanner.complete(at + 1, State.Data);
      return readTag(scanner, scanner.start, scanner.source.charCodeAt(scanner.start + 1) === Char.Slash);
    } else state = stateAfter(state, source.charCodeAt(at));
  }
  if (!scanner.hasEnded) return scanner.suspend(lengthOf(source), state);
  scanner.complete(lengthOf(source), State.Data);
  return TokenKind.Invalid;
}

function stateAfter(state: State, char: number): State {
  const isSpace = isWhitespace(char);
  switch (state) {
    case State.TagName:
      return isSpace || char === Char.Slash ? State.BeforeAttributeName : state;
    case State.BeforeAttributeName:
      return isSpace || char === Char.Slash ? state : State.AttributeName;
    case State.AttributeName:
      if (char === Char.Equals) return State.BeforeAttributeValue;
      return char === Char.Slash ? State.BeforeAttributeName : state;
    case State.BeforeAttributeValue:
      if (char === Char.DoubleQuote) return State.AttributeValueDoubleQuoted;
      if (char === Char.SingleQuote) return State.AttributeValueSingleQuoted;
      return isSpace ? state : State.AttributeValueUnquoted;
    default:
      return isSpace ? State.BeforeAttributeName : state;
  }
}
