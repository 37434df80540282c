import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { type Line, Part, type Span } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";
import { BESIDE_BODY, BODY, QUOTATION, SIGNATURE } from "./markup-names.js";

const BLOCKQUOTE = knownName("blockquote");
/** What a writer's own words are made of. A template's slot is none of these, unless it is named as one. */
const WORDING = new NameValues([1, "p ul ol li pre code h1 h2 h3 h4 h5 h6 a b i em strong blockquote figure"]);
const SUBJECTS = new NameValues([1, "h1 h2 h3 h4 h5 h6"]);
const TABLE_PARTS = new NameValues([1, "tbody tr td th dt dd"]);
const LEAST_PRESENCE = 0.6;
const DEEPEST = 30;

/** The children that stand in one place of the template, by record. */
interface Slot {
  parts: (Part | undefined)[];
  presence: number;
  weight: number;
  hasTwins: number;
}

/** How much of each stretch of some records is a writer's own: not a label, a date, a button or a signature. */
export class OwnWords {
  private readonly totals = new Map<Span, { start: number; own: Float64Array; other: Float64Array }>();

  constructor(page: ForumPage, records: readonly Span[]) {
    const { outline } = page;
    const recurs = page.recurringTexts(records);
    const isDateline = (line: Line): boolean => {
      const [date] = line.length < 130 && line.length - line.linkLength < 80 ? page.datesIn(line) : [];
      return date !== undefined && line.length - line.linkLength < (date.end - date.start) * 3 + 12;
    };
    for (const record of records) {
      const size = record.end - record.index + 1;
      const [own, other] = [new Float64Array(size), new Float64Array(size)];
      let [signatureEnd, lastLine, isFurniture] = [0, -1, false];
      for (let at = record.index; at < record.end; at++) {
        const part = outline.parts[at];
        if (part.isBlock && at > record.index && SIGNATURE.test(outline.namesOf(part)))
          signatureEnd = Math.max(signatureEnd, part.end);
        if (part.tag === 0 && part.line !== lastLine) {
          lastLine = part.line;
          isFurniture = recurs(outline.lines[lastLine]) || isDateline(outline.lines[lastLine]);
        }
        const length = part.tag === 0 ? part.length : 0;
        const isOwn = !isFurniture && at >= signatureEnd;
        own[at - record.index + 1] = own[at - record.index] + (isOwn ? length * (part.link ? 0.2 : 1) : 0);
        other[at - record.index + 1] = other[at - record.index] + (isOwn ? 0 : length);
      }
      this.totals.set(record, { start: record.index, own, other });
    }
  }

  in(record: Span, { index, end }: Span, kind: "own" | "other" = "own"): number {
    const totals = this.totals.get(record);
    return totals ? totals[kind][Math.min(end, record.end) - totals.start] - totals[kind][index - totals.start] : 0;
  }
}

/** Goes down through all the records at once, to the place in their template where writers' words stand. */
class Descent {
  private readonly words: OwnWords;
  holders: (Span | undefined)[];

  constructor(
    private readonly page: ForumPage,
    private readonly records: readonly Span[],
  ) {
    this.words = new OwnWords(page, records);
    this.holders = records.map(({ index, end }) => ({ index, end }));
  }

  /** Returns whether it went down. */
  step(): boolean {
    const { page, holders } = this;
    const count = holders.filter(Boolean).length;
    const { slots, loose } = this.slotsOfChildren();
    const worth = (slot: Slot): number => {
      const names = page.outline.namesOf(slot.parts.find(Boolean) as Part);
      return slot.weight * (BESIDE_BODY.test(names) ? 0.3 : 1) * (BODY.test(names) ? 1.5 : 1);
    };
    const [best] = slots
      .filter(({ presence }) => presence >= count * LEAST_PRESENCE)
      .sort((a, b) => worth(b) - worth(a));
    if (best === undefined || best.weight === 0) return false;
    const holder = holders.find(Boolean);
    const isInside = holder instanceof Part;
    if (isInside && (loose > best.weight / 2 || !this.isWorthEntering(best, holder, slots, count))) return false;
    this.holders = best.parts;
    return true;
  }

  private isWorthEntering(slot: Slot, holder: Part, slots: Slot[], count: number): boolean {
    const { page, words, records } = this;
    const model = slot.parts.find(Boolean) as Part;
    const isNamed = BODY.test(page.outline.namesOf(model));
    const impure = this.holders.filter((span, at) => span && words.in(records[at], span, "other") > 0).length;
    const isMixed = impure >= count * LEAST_PRESENCE;
    const rest = slots.reduce((sum, other) => sum + (other === slot ? 0 : other.weight), 0);
    if (TABLE_PARTS.of(model.tag)) return isMixed || rest < slot.weight / 10;
    if (slot.hasTwins > count / 5 && page.isClassed(model)) return false;
    if (!isMixed && (slot.presence < count || (page.isClassed(holder) && !page.isClassed(model)))) return false;
    return isNamed || rest < slot.weight / (isMixed ? 1.2 : 10);
  }

  /** `loose` is the weight of the texts and paragraphs that stand in no slot. */
  private slotsOfChildren(): { slots: Slot[]; loose: number } {
    const { page, words, records } = this;
    const slots = new Map<string, Slot>();
    let loose = 0;
    this.holders.forEach((holder, at) => {
      if (holder === undefined) return;
      const seen = new Map<string, number>();
      let looseHere = 0;
      for (const child of page.outline.childrenOf({
        index: holder.index + (holder instanceof Part ? 1 : 0),
        end: Math.min(holder.end, records[at].end),
      })) {
        const length = words.in(records[at], child);
        if (holder instanceof Part && this.isWording(child)) {
          if (!SUBJECTS.of(child.tag) && !BESIDE_BODY.test(page.outline.namesOf(child))) looseHere += length;
          continue;
        }
        const kind = holder instanceof Part && !TABLE_PARTS.of(child.tag) ? page.kindOf(child) : `${child.tag}`;
        const place = seen.get(kind) ?? 0;
        seen.set(kind, place + 1);
        const slot = slots.get(`${kind} ${place}`) ?? { parts: [], presence: 0, weight: 0, hasTwins: 0 };
        slots.set(`${kind} ${place}`, slot);
        slot.parts[at] = child;
        slot.presence++;
        // The root keeps one long signature or essay from outweighing many short posts.
        slot.weight += Math.sqrt(length);
        if (place === 1 && length > 40) (slots.get(`${kind} 0`) as Slot).hasTwins++;
      }
      loose += Math.sqrt(looseHere);
    });
    return { slots: [...slots.values()], loose };
  }

  private isWording(part: Part): boolean {
    const names = this.page.outline.namesOf(part);
    if (part.tag === 0) return true;
    if (part.tag === BLOCKQUOTE && /postcontent|messageText/.test(names)) return false;
    if (QUOTATION.test(this.page.firstClassOf(part))) return true;
    return (
      (WORDING.of(part.tag) !== 0 || (!part.isBlock && part.end - part.index < 4 && names === "")) && !BODY.test(names)
    );
  }
}

/** By record, the element that holds its writer's words; undefined where it has none in the usual place. */
export function findBodies(page: ForumPage, records: readonly Span[]): (Part | undefined)[] {
  const descent = new Descent(page, records);
  for (let depth = 0; depth < DEEPEST && descent.step(); ) depth++;
  return records.map((_, at) => (descent.holders[at] instanceof Part ? (descent.holders[at] as Part) : undefined));
}
