import { Flank, Form, flankOf, MARKS, Mark, type MarkedRun, mayFace, type Piece, surelyFaces } from "./pieces.js";
import { isBareAddress, linkEnd } from "./syntax.js";

const DELIMITERS: Record<Mark, string> = { [Mark.Strong]: "**", [Mark.Emphasis]: "*", [Mark.Deleted]: "~~" };
const TAGS: Record<string, string> = { "**": "strong", "*": "em", "~~": "del" };

/** Cuts the white space and punctuation at each end of emphasised text into runs of their own. */
function splitEdges(runs: MarkedRun[]): MarkedRun[] {
  return runs.flatMap((run) => {
    const { text } = run;
    if (run.form !== Form.Text || run.marks === 0) return run;
    const skip = (from: number, to: number, step: number, last: Flank): number => {
      let at = from;
      while (at !== to && flankOf(text[step > 0 ? at : at - 1]) <= last) at += step;
      return at;
    };
    const wordStart = skip(0, text.length, 1, Flank.Disputed);
    const start = skip(0, wordStart, 1, Flank.Space);
    const end = skip(text.length, start, -1, Flank.Space);
    const wordEnd = wordStart < end ? skip(end, wordStart, -1, Flank.Disputed) : end;
    const cuts = [0, start, Math.min(wordStart, end), wordEnd, end, text.length];
    return cuts
      .slice(1)
      .flatMap((cut, index) => (cut > cuts[index] ? { ...run, text: text.slice(cuts[index], cut) } : []));
  });
}

function edgeOf(run: MarkedRun | undefined, side: 0 | -1): Flank {
  return run === undefined || run.form === Form.Text ? flankOf(run?.text.at(side)) : Flank.Punctuation;
}

/** Takes the mark off the runs at one end of a stretch until a delimiter can stand there; returns the new end. */
function retreat(runs: MarkedRun[], mark: Mark, from: number, to: number, step: 1 | -1): number {
  let at = from;
  for (; at !== to + step; at += step) {
    const [run, outside] = [runs[at], runs[at - step]];
    const isBesideBracket = outside !== undefined && outside.link !== run.link;
    const outer = isBesideBracket ? Flank.Punctuation : edgeOf(outside, step > 0 ? -1 : 0);
    if (surelyFaces(edgeOf(run, step > 0 ? 0 : -1), outer)) break;
    run.marks &= ~mark;
  }
  return at;
}

/** `**「語」**です` is not emphasis in CommonMark, and `「**語**」です` is: so edges move in past punctuation. */
function tighten(runs: MarkedRun[], mark: Mark): void {
  for (let start = 0; start < runs.length; start++) {
    if (!(runs[start].marks & mark)) continue;
    let last = start;
    while (last + 1 < runs.length && runs[last + 1].marks & mark) last++;
    const stretch = runs.slice(start, last + 1);
    // Emphasis on punctuation alone says nothing, and is the hardest to delimit.
    if (stretch.every((run) => run.form === Form.Text && /^[\s\p{P}]+$/u.test(run.text))) {
      for (const run of stretch) run.marks &= ~mark;
    } else {
      const first = retreat(runs, mark, start, last, 1);
      if (first <= last) retreat(runs, mark, last, first, -1);
    }
    start = last;
  }
}

/** Where the runs from `start` that have the mark end, short of a link that has it only in part. */
function markEnd(runs: MarkedRun[], start: number, end: number, mark: Mark, isInLink: boolean): number {
  let at = start;
  while (at < end && runs[at].marks & mark) at++;
  const cut = !isInLink && at < end ? runs[at].link : null;
  while (cut !== null && at > start && runs[at - 1].link === cut) at--;
  // Crossed emphasis is cut where the other ends, which may be at a space.
  while (at > start && runs[at - 1].form === Form.Text && runs[at - 1].text.trim() === "") {
    if (!isInLink && runs[at - 1].link !== null) break;
    at--;
  }
  return at;
}

/** Nests marks and links, the longest outermost. Each level takes one of four, so this recurses at most four deep. */
function nest(runs: MarkedRun[], start: number, end: number, taken: number, isInLink: boolean, pieces: Piece[]): void {
  for (let at = start; at < end; ) {
    const run = runs[at];
    const link = isInLink ? null : run.link;
    let reach = at;
    while (link !== null && reach < end && runs[reach].link === link) reach++;
    let outermost: Mark | null = null;
    const isBlank = link === null && run.form === Form.Text && run.text.trim() === "";
    for (const mark of isBlank ? [] : MARKS) {
      const markReach = run.marks & mark & ~taken ? markEnd(runs, at, end, mark, isInLink) : at;
      if (markReach > reach) [outermost, reach] = [mark, markReach];
    }
    if (outermost !== null) {
      pieces.push({ form: Form.Opener, text: DELIMITERS[outermost] });
      nest(runs, at, reach, taken | outermost, isInLink, pieces);
      pieces.push({ form: Form.Closer, text: DELIMITERS[outermost] });
    } else if (
      link !== null &&
      reach === at + 1 &&
      run.form === Form.Text &&
      !(run.marks & ~taken) &&
      isBareAddress(run.text, link)
    ) {
      pieces.push({ form: Form.Markup, text: `<${link.url}>` });
    } else if (link !== null) {
      pieces.push({ form: Form.LinkStart, text: "[" });
      nest(runs, at, reach, taken, true, pieces);
      pieces.push({ form: Form.LinkEnd, text: linkEnd(link.url, link.title) });
    } else {
      const last = pieces.at(-1);
      if (last?.form === run.form && run.form !== Form.Markup) last.text += run.text;
      else pieces.push({ form: run.form, text: run.text });
      reach = at + 1;
    }
    at = reach;
  }
}

function isDelimiter(piece: Piece | undefined): piece is Piece {
  return piece?.form === Form.Opener || piece?.form === Form.Closer;
}

function flankBeside(piece: Piece | undefined, side: 0 | -1): Flank {
  if (piece === undefined) return Flank.Space;
  if (piece.form !== Form.Text) return isDelimiter(piece) ? Flank.Disputed : Flank.Punctuation;
  const character = piece.text.at(side) as string;
  return "*_~".includes(character) ? Flank.Disputed : flankOf(character);
}

/** A row of delimiters of one character, which a reader takes as a whole. */
interface Row {
  character: string;
  length: number;
  mayOpen: boolean;
  mayClose: boolean;
}

/** CommonMark's rule of three, which keeps two rows from pairing if either faces both ways. */
function isMultipleOfThree(opener: Row, closer: Row): boolean {
  return (opener.length + closer.length) % 3 === 0 && closer.length % 3 !== 0;
}

/** Whether every reader pairs a row of delimiters as meant. `open` holds a row for each delimiter not yet closed. */
function readsAsMeant(pieces: Piece[], start: number, end: number, open: Row[]): boolean {
  const [before, after] = [flankBeside(pieces[start - 1], -1), flankBeside(pieces[end], 0)];
  const delimiters = pieces.slice(start, end);
  const text = delimiters.map((piece) => piece.text).join("");
  const row = {
    character: text[0],
    length: text.length,
    mayOpen: mayFace(after, before),
    mayClose: mayFace(before, after),
  };
  let isRight = text.length <= (row.character === "~" ? 2 : 3);
  for (const { form } of delimiters) {
    if (form === Form.Closer) {
      const opener = open.pop() as Row;
      isRight &&= surelyFaces(before, after) && !((opener.mayClose || row.mayOpen) && isMultipleOfThree(opener, row));
    } else {
      const wouldClose = (other: Row): boolean =>
        other !== row && other.character === row.character && !isMultipleOfThree(other, row);
      isRight &&= surelyFaces(after, before) && !(row.mayClose && open.some(wouldClose));
      open.push(row);
    }
  }
  return isRight;
}

/** The rare emphasis that delimiters cannot express is written as HTML tags. */
function replaceMisread(pieces: Piece[]): void {
  const open: Row[] = [];
  let groupStart = 0;
  let isRight = true;
  for (let at = 0; at < pieces.length; ) {
    if (!isDelimiter(pieces[at])) {
      at++;
      continue;
    }
    let end = at + 1;
    while (isDelimiter(pieces[end]) && pieces[end].text[0] === pieces[at].text[0]) end++;
    isRight = readsAsMeant(pieces, at, end, open) && isRight;
    at = end;
    if (open.length > 0 || isDelimiter(pieces[at])) continue;
    for (const piece of isRight ? [] : pieces.slice(groupStart, at).filter(isDelimiter)) {
      piece.text = `<${piece.form === Form.Closer ? "/" : ""}${TAGS[piece.text]}>`;
      piece.form = Form.Markup;
    }
    [groupStart, isRight] = [at, true];
  }
}

/** Puts delimiters and link brackets around the runs of a paragraph. */
export function delimit(paragraph: MarkedRun[]): Piece[] {
  const hasMarks = paragraph.some((run) => run.marks !== 0);
  const runs = hasMarks ? splitEdges(paragraph) : paragraph;
  if (hasMarks) for (const mark of MARKS) tighten(runs, mark);
  const pieces: Piece[] = [];
  nest(runs, 0, runs.length, 0, false, pieces);
  if (hasMarks) replaceMisread(pieces);
  return pieces;
}
