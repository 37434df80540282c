import { type Inset, Kind, type Line, type Run, Style } from "../content/content-tree.js";
import { runsOf } from "../content/lines.js";
import { CodeGuard } from "./code-guard.js";
import { delimit } from "./emphasis.js";
import { escapeAll, isPlain, Place, writePieces } from "./escapes.js";
import { Form, type MarkedRun } from "./pieces.js";
import { imageMarkup, inlineMath, linkEnd } from "./syntax.js";

const MARKS = Style.Strong | Style.Emphasis | Style.Deleted;
const CODE = Style.Code | Style.Keyboard;
const SCRIPTS = Style.Superscript | Style.Subscript;
/** An exponent or index changes the meaning of what it follows. An ordinal's ending, `[1]` or ® does not. */
const SCRIPT = /^(?!(?:st|nd|rd|th|e|er|re|ème|TM)$|\[)(?=.*[\p{L}\p{N}+−–-]).{1,24}$/u;

function insetMarkup(inset: Inset, isInLink: boolean, place: Place): string {
  if (inset.kind === Kind.Image) return imageMarkup(inset.image);
  return inset.kind === Kind.Citation
    ? `[^${inset.note.number}]`
    : inlineMath(inset.formula.tex, isInLink, place === Place.Cell);
}

function markedRuns(runs: Run[], place: Place, hasCodeSpans: boolean): MarkedRun[] {
  const marked: MarkedRun[] = [];
  for (let at = 0; at < runs.length; at++) {
    const { styles, link, inset } = runs[at];
    let { text } = runs[at];
    let [form, marks] = [Form.Text, styles & MARKS];
    const last = marked.at(-1);
    if (inset !== null) {
      [form, text] = [Form.Markup, insetMarkup(inset, link !== null, place)];
      // Two formulas in a row would make a `$$`.
      if (last?.form === Form.Markup && last.text.endsWith("$") && text.startsWith("$")) text = ` ${text}`;
    } else if (styles & CODE) {
      // A code span can hold no emphasis, and reads better whole than in several.
      for (; hasCodeSpans && at + 1 < runs.length && runs[at + 1].styles & CODE && runs[at + 1].link === link; at++) {
        text += runs[at + 1].text;
        marks &= runs[at + 1].styles;
      }
      if (hasCodeSpans) form = Form.Code;
    } else if (styles & SCRIPTS) {
      let [end, script] = [at + 1, text];
      const isSame = (run: Run | undefined): boolean =>
        run?.link === link && run.inset === null && (run.styles & (SCRIPTS | CODE)) === (styles & SCRIPTS);
      for (; script.length <= 24 && isSame(runs[end]); end++) script += runs[end].text;
      if (SCRIPT.test(script) && script === script.trim()) {
        const name = styles & Style.Superscript ? "sup" : "sub";
        for (; at + 1 < end; at++) marks &= runs[at + 1].styles;
        [form, text] = [Form.Markup, `<${name}>${escapeAll(script)}</${name}>`];
      }
    }
    if (form === Form.Text && last?.form === form && last.marks === marks && last.link === link) last.text += text;
    else marked.push({ form, text, marks, link });
  }
  return marked;
}

const DELIMITERS: Record<number, string> = { 0: "", [Style.Strong]: "**", [Style.Emphasis]: "*", [Style.Code]: "`" };
const WORD_AT_START = /^[a-zA-Z\d]/;

/** What goes at both ends of a run, or undefined unless every reader is sure to take that as meant. */
function simpleDelimiter(runs: Run[], at: number): string | undefined {
  const { text, styles, link, inset } = runs[at];
  const delimiter = DELIMITERS[styles & (MARKS | CODE | SCRIPTS)];
  if (inset !== null) return delimiter === "" && inset.kind === Kind.Image ? "" : undefined;
  const [before, after] = [at > 0 ? runs[at - 1] : null, at + 1 < runs.length ? runs[at + 1] : null];
  if (delimiter === "") {
    // Two texts that meet may spell what neither does alone.
    const meetsText =
      before !== null && before.link === link && before.inset === null && !(before.styles & (MARKS | CODE));
    return !meetsText && isPlain(text, at === 0 && link === null) ? "" : undefined;
  }
  if (((before?.styles ?? 0) | (after?.styles ?? 0)) & (MARKS | CODE)) return undefined;
  if (delimiter === "`") return /[ `<\]]/.test(text) ? undefined : delimiter;
  const mayClose = after === null || after.text[0] === " " || /[a-zA-Z\d]$/.test(text);
  return mayClose && WORD_AT_START.test(text) && text === text.trimEnd() && isPlain(text, false)
    ? delimiter
    : undefined;
}

/** Most lines are words, links and simple emphasis, with nothing to escape. Null for any other. */
function simpleMarkdown(runs: Run[]): string | null {
  let markdown = "";
  for (let at = 0; at < runs.length; at++) {
    const { text, link, inset } = runs[at];
    const delimiter = simpleDelimiter(runs, at);
    if (delimiter === undefined) return null;
    if (link !== null && (at === 0 || runs[at - 1].link !== link)) {
      if (text[0] === "^" || (at > 0 && runs[at - 1].text.endsWith("!"))) return null;
      markdown += "[";
    }
    markdown += inset?.kind === Kind.Image ? imageMarkup(inset.image) : delimiter + text + delimiter;
    if (link !== null && (at + 1 === runs.length || runs[at + 1].link !== link))
      markdown += linkEnd(link.url, link.title);
  }
  return markdown;
}

/** One guard is `shared` by the cells of a table, which is one paragraph to a reader without tables. */
export function lineMarkdown(line: Line, place: Place, shared: CodeGuard | null = null): string {
  if (typeof line === "string" && isPlain(line, true)) return line;
  const plain = typeof line === "string" || place === Place.Cell ? null : simpleMarkdown(line);
  if (plain !== null) return plain;
  const guard = shared ?? new CodeGuard();
  const runs = runsOf(line);
  const pieces = delimit(markedRuns(runs, place, true));
  const written = writePieces(pieces, place);
  // After a backslash, no spelling of `|` in a code span suits every reader of tables.
  const spoilsCell =
    place === Place.Cell && pieces.some(({ form, text }) => form === Form.Code && text.includes("\\|"));
  if (guard.admits(pieces) && !spoilsCell) return written;
  const withoutSpans = delimit(markedRuns(runs, place, false));
  const asText = writePieces(withoutSpans, place);
  guard.admits(withoutSpans);
  return asText;
}
