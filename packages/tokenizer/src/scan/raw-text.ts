import { indexIn, lengthOf } from "../any-string.js";
import { Char, hasWordAt, isWhitespace } from "../characters.js";
import type { Scanner } from "./scanner.js";
import { State, type TokenKind } from "./states.js";

const ESCAPED_MARKER = /<|-->/g;

function hasTagName(source: string, at: number, name: string): boolean {
  if (name === "" || at + name.length >= lengthOf(source) || !hasWordAt(source, at, name)) return false;
  const after = source.charCodeAt(at + name.length);
  return after === Char.GreaterThan || after === Char.Slash || isWhitespace(after);
}

/** The last offset at which a `<` can be told from an end tag without waiting for the next chunk. */
function lastDecidable(scanner: Scanner): number {
  if (scanner.hasEnded) return lengthOf(scanner.source) - 2;
  return lengthOf(scanner.source) - Math.max(scanner.rawTextName.length, "script".length) - "</>".length;
}

/** Reads RCDATA or raw text, up to the element's own end tag. */
export function scanRawText(scanner: Scanner): TokenKind {
  const { source, rawTextName } = scanner;
  const last = lastDecidable(scanner);
  for (let at = indexIn(source, "<", scanner.end); at >= 0; at = indexIn(source, "<", at + 1)) {
    if (at > last) return scanner.hasEnded ? scanner.textToEnd(State.RawText) : scanner.suspend(at, State.RawText);
    if (source.charCodeAt(at + 1) === Char.Slash && hasTagName(source, at + 2, rawTextName)) {
      return scanner.textBefore(at);
    }
  }
  return scanner.textToEnd(State.RawText);
}

/** Reads a script, where `<!--` and then `<script>` hide the next `</script>`. */
export function scanScript(scanner: Scanner): TokenKind {
  const { source, rawTextName } = scanner;
  const last = lastDecidable(scanner);
  let state = scanner.state;
  let from = scanner.end;
  for (let at = nextMarker(source, from, state); at >= 0; at = nextMarker(source, from, state)) {
    if (at > last) return scanner.hasEnded ? scanner.textToEnd(state) : scanner.suspend(at, state);
    from = at + 1;
    const second = source.charCodeAt(at + 1);
    if (source.charCodeAt(at) === Char.Dash) {
      state = State.ScriptData;
    } else if (state === State.ScriptDataDoubleEscaped) {
      if (second === Char.Slash && hasTagName(source, at + 2, "script")) state = State.ScriptDataEscaped;
    } else if (second === Char.Slash) {
      if (hasTagName(source, at + 2, rawTextName)) return scanner.textBefore(at);
    } else if (state === State.ScriptData) {
      if (second === Char.Bang && hasWordAt(source, at, "<!--")) state = State.ScriptDataEscaped;
    } else if (hasTagName(source, at + 1, "script")) {
      state = State.ScriptDataDoubleEscaped;
    }
  }
  if (scanner.hasEnded) return scanner.textToEnd(state);
  const undecided = state === State.ScriptData ? 0 : "--".length;
  return scanner.suspend(Math.max(from, lengthOf(source) - undecided), state);
}

function nextMarker(source: string, from: number, state: State): number {
  if (state === State.ScriptData) return indexIn(source, "<", from);
  ESCAPED_MARKER.lastIndex = from;
  if (!ESCAPED_MARKER.test(source)) return -1;
  const end = ESCAPED_MARKER.lastIndex;
  return source.charCodeAt(end - 1) === Char.LessThan ? end - 1 : end - "-->".length;
}
