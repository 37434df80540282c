import { type FoundDate, findDates } from "@tagmill/query/internal";
import { NamedParts } from "../page/named-parts.js";
import type { Line, Outline, Span } from "../page/outline.js";

const LONGEST_DATED_LINE = 240;
const LONGEST_FOREIGN_DATE = 36;
const MAY_BE_DATED =
  /\p{Nd}|\b(?:ago|(?:yester|to)day|just now|last (?:week|month|year)|vor|gestern|heute|hier|ayer|hoy|hace|il y a|ieri|oggi)\b|[今昨前][天日]|刚刚|剛剛|[時小][間时]前|вчера|сегодня/iu;

export type WrittenDate = FoundDate<string | null>;

/** A page's outline, with what the search for posts asks of it again and again. */
export class ForumPage extends NamedParts {
  private readonly keys = new Map<Line, string>();
  private readonly dates = new Map<Line, WrittenDate[]>();

  constructor(
    outline: Outline,
    readonly language: string | null,
  ) {
    super(outline);
  }

  /** The dates in a line that is short enough to be a byline. */
  datesIn(line: Line): WrittenDate[] {
    let dates = this.dates.get(line);
    if (dates === undefined) {
      const text = line.length > LONGEST_DATED_LINE ? "" : this.outline.textOfLine(line);
      dates = MAY_BE_DATED.test(text) ? this.find(text) : [];
      this.dates.set(line, dates);
    }
    return dates;
  }

  /** To try every likely language costs ten times as much, so on a page that names none only short lines get that. */
  private find(text: string): WrittenDate[] {
    const dates = findDates(text, this.language ?? "en", { incomplete: true });
    const isSettled = dates.length > 0 || this.language !== null || text.length > LONGEST_FOREIGN_DATE;
    return isSettled ? dates : findDates(text, null, { incomplete: true });
  }

  /** The texts that stand in a share of the spans, such as "Posts: 0" and "Reply", with their numbers as 0. */
  recurringTexts(spans: readonly Span[], share = 0.5): (line: Line) => boolean {
    const keyOf = (line: Line): string => {
      const key =
        this.keys.get(line) ?? (line.length > 120 ? "" : this.outline.textOfLine(line).replace(/\d[\d,.]*/g, "0"));
      this.keys.set(line, key);
      return key;
    };
    const counts = new Map<string, number>();
    for (const span of spans) {
      for (const key of new Set(this.outline.linesIn(span).map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    counts.delete("");
    return (line) => (counts.get(keyOf(line)) ?? 0) >= Math.max(2, spans.length * share);
  }
}
