import { Char, isWhitespace } from "../characters.js";
import { extendKey, NAME_CODES, NameCode } from "../name-table.js";
import type { Scanner } from "./scanner.js";
import { State, TokenKind } from "./states.js";

/**
 * Reads a start or end tag. The states stand in the order in which an attribute passes through them, so the usual
 * tag runs straight down the loop, and a tag cut between chunks enters it where it stopped.
 */
export function scanTag(scanner: Scanner, from: number, fromState: State): TokenKind {
  const { source, start, attributes } = scanner;
  const length = source.length;
  const nameCodes = NAME_CODES;
  let state = fromState;
  let at = from;
  let char = 0;

  if (state === State.TagName) {
    let key = scanner.tagKey;
    for (; at < length; at++) {
      char = source.charCodeAt(at);
      const code = char < 128 ? nameCodes[char] : NameCode.Other;
      if (code === NameCode.End) break;
      key = extendKey(key, code === NameCode.Equals ? NameCode.Other : code);
    }
    scanner.tagKey = key;
    if (at === length) return cutTag(scanner, state);
    scanner.nameEnd = at - start;
    if (char === Char.GreaterThan) return completeTag(scanner, at + 1);
    state = State.BeforeAttributeName;
  }

  let key = scanner.attributeKey;
  for (;;) {
    if (state === State.BeforeAttributeName) {
      for (; at < length; at++) {
        char = source.charCodeAt(at);
        if (char === Char.GreaterThan) return completeTag(scanner, at + 1);
        scanner.selfClosing = char === Char.Slash;
        if (char !== Char.Slash && !isWhitespace(char)) break;
      }
      if (at === length) break;
      attributes.startName(at - start);
      // The first character belongs to the name even if it is `=`.
      key = char < 128 && char !== Char.Equals ? nameCodes[char] : NameCode.Other;
      at++;
      state = State.AttributeName;
    }
    if (state === State.AttributeName) {
      for (; at < length; at++) {
        char = source.charCodeAt(at);
        const code = char < 128 ? nameCodes[char] : NameCode.Other;
        if ((code & NameCode.Other) === NameCode.End) break;
        key = extendKey(key, code);
      }
      if (at === length) break;
      attributes.endName(at - start, key);
      state = State.AfterAttributeName;
    }
    if (state === State.AfterAttributeName) {
      for (; at < length; at++) {
        char = source.charCodeAt(at);
        if (!isWhitespace(char)) break;
      }
      if (at === length) break;
      if (char !== Char.Equals) {
        state = State.BeforeAttributeName;
        continue;
      }
      at++;
      state = State.BeforeAttributeValue;
    }
    if (state === State.BeforeAttributeValue) {
      for (; at < length; at++) {
        char = source.charCodeAt(at);
        if (!isWhitespace(char)) break;
      }
      if (at === length) break;
      if (char === Char.DoubleQuote) state = State.AttributeValueDoubleQuoted;
      else if (char === Char.SingleQuote) state = State.AttributeValueSingleQuoted;
      else state = State.AttributeValueUnquoted;
      if (state !== State.AttributeValueUnquoted) at++;
      attributes.startValue(at - start);
    }
    if (state === State.AttributeValueUnquoted) {
      for (; at < length; at++) {
        char = source.charCodeAt(at);
        if (char === Char.GreaterThan || isWhitespace(char)) break;
      }
      if (at === length) break;
      attributes.endValue(at - start);
    } else {
      at = source.indexOf(state === State.AttributeValueDoubleQuoted ? '"' : "'", at);
      if (at < 0) break;
      attributes.endValue(at++ - start);
    }
    state = State.BeforeAttributeName;
  }
  scanner.attributeKey = key;
  return cutTag(scanner, state);
}

function completeTag(scanner: Scanner, end: number): TokenKind {
  scanner.complete(end, State.Data);
  const { source, start, names, attributes } = scanner;
  const isEndTag = source.charCodeAt(start + 1) === Char.Slash;
  scanner.name = names.internSpan(source, start + (isEndTag ? 2 : 1), start + scanner.nameEnd, scanner.tagKey);
  if (isEndTag) {
    attributes.count = 0;
    return TokenKind.EndTag;
  }
  if (attributes.count > 0) attributes.resolveNames(names, source, start);
  return TokenKind.StartTag;
}

function cutTag(scanner: Scanner, state: State): TokenKind {
  if (!scanner.hasEnded) return scanner.suspend(scanner.source.length, state);
  scanner.complete(scanner.source.length, State.Data);
  return TokenKind.Invalid;
}
