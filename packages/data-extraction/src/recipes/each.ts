import { findRecordGroups, type RecordGroup, type RepeatedRecord } from "@tagmill/content-extraction/internal";
import { elements } from "@tagmill/query";
import type { Document, Element, ParentNode } from "@tagmill/tree";
import { readList } from "../lists/read-list.js";
import { selectorOfEntries } from "../selectors/entries.js";
import { byCost, stepsOf } from "../selectors/steps.js";
import { spread } from "../selectors/within.js";
import { isAside } from "./asides.js";
import { ExampleError, quoted } from "./example.js";
import { type FoundValue, type LearnedField, type Lesson, learnField } from "./lesson.js";
import type { Occurrence } from "./occurrences.js";
import { outcomeOf } from "./readings.js";

/** An example as one entry of a list on its page. */
interface Placing {
  lesson: Lesson;
  group: RecordGroup;
}

const MOST_GROUPS = 4;
const MOST_OTHERS = 16;
const CHROME_COST = 4;

function headsOf({ records }: RecordGroup): Element[] {
  return records.map((record) => record.elements[0]);
}

/** For each group, the entry that holds all the example's values, if one does. */
function placingsOf(lesson: Lesson): Placing[] {
  const groupOf = new Map<RepeatedRecord, RecordGroup>();
  const recordsAt = new Map<Element, RepeatedRecord[]>();
  for (const group of findRecordGroups(lesson.scope as Document)) {
    for (const record of group.records) {
      groupOf.set(record, group);
      for (const element of record.elements) recordsAt.set(element, [...(recordsAt.get(element) ?? []), record]);
    }
  }
  const held = new Map<RepeatedRecord, Map<string, Occurrence[]>>();
  const given = [...lesson.values].filter(([, { wanted }]) => wanted !== null);
  for (const [field, { occurrences }] of given) {
    for (const occurrence of occurrences) {
      const groups = new Set<RecordGroup | undefined>();
      for (let at: Element | null = occurrence.element; at; at = at.parentElement) {
        for (const record of recordsAt.get(at) ?? []) {
          // A reply lies inside the entry that it answers, but is not part of it.
          if (groups.has(groupOf.get(record))) continue;
          groups.add(groupOf.get(record));
          const fields = held.get(record) ?? new Map<string, Occurrence[]>();
          if (!fields.has(field)) fields.set(field, []);
          fields.get(field)?.push(occurrence);
          held.set(record, fields);
        }
      }
    }
  }
  const whole = [...held].filter(([, fields]) => fields.size === given.length);
  const isExact = (found: Occurrence[]): boolean => found.some((one) => one.in !== "text" || one.isWhole);
  const ranked = whole.map(([record, fields]) => ({
    record,
    fields,
    cost: -[...fields.values()].filter(isExact).length,
  }));
  const placings = new Map<RecordGroup, Placing>();
  for (const { record, fields } of byCost(ranked)) {
    const group = groupOf.get(record) as RecordGroup;
    const inEntry = ([field, { wanted }]: [string, FoundValue]): [string, FoundValue] => [
      field,
      { wanted, occurrences: fields.get(field) ?? [] },
    ];
    const values = new Map([...lesson.values].map(inEntry));
    if (!placings.has(group)) placings.set(group, { group, lesson: { ...lesson, scope: record.elements[0], values } });
  }
  if (placings.size > 0) return [...placings.values()].slice(0, MOST_GROUPS);
  const texts = given.map(([, { wanted }]) => quoted(wanted?.text ?? "")).join(" and ");
  const reason = `no entry of a list holds ${texts}; give the values of one entry, on a page that has several`;
  throw new ExampleError(reason, lesson.index, null);
}

/** The entries of a group, with those written the same way under the page's other headings. */
function withKin(group: RecordGroup, head: Element): Element[] {
  const heads = headsOf(group);
  const page = head.ownerDocument as Document;
  // Another table has other columns.
  if (head.localName === "tr" || isAside(head, page)) return heads;
  const line = [head.parentElement?.parentElement, head.parentElement, head];
  const steps = line.flatMap((element) => (element ? stepsOf(element)[0].selector : []));
  const selector = [steps.slice(1), steps].map((some) => some.join(" > ")).find((one) => /[.[]|^section /.test(one));
  const kin = selector === undefined ? [] : elements(page, selector).filter((one) => !isAside(one, page));
  const found = new Set(kin);
  return heads.every((one) => found.has(one)) ? kin : heads;
}

interface LearnedList {
  each: string;
  fields: Map<string, LearnedField>;
}

function fieldsOf(placings: readonly Placing[], names: readonly string[]): Map<string, LearnedField> {
  const lessons = placings.map(({ lesson }) => lesson);
  const others = placings.flatMap(({ group, lesson }) => headsOf(group).filter((head) => head !== lesson.scope));
  return new Map(names.map((name) => [name, learnField(lessons, name, spread(others, MOST_OTHERS))]));
}

/** How far a group is from being the list that the example is about. */
function doubtAbout(placing: Placing): number {
  const { lesson, group } = placing;
  const names = [...lesson.values].flatMap(([name, { wanted }]) => (wanted ? name : []));
  try {
    const costs = [...fieldsOf([placing], names).values()].map(({ cost }) => cost);
    const meanCost = costs.reduce((sum, cost) => sum + cost, 0) / (costs.length || 1);
    return meanCost + (group.isChrome ? CHROME_COST : 0) - Math.log2(group.records.length);
  } catch (error) {
    if (error instanceof ExampleError) return Number.MAX_VALUE;
    throw error;
  }
}

/** The selector of every entry, and the fields inside one. */
export function learnList(lessons: readonly Lesson[], names: readonly string[]): LearnedList {
  const placings = lessons.map((lesson) => {
    const all = placingsOf(lesson);
    return all.length === 1 ? all[0] : byCost(all.map((one) => ({ one, cost: doubtAbout(one) })))[0].one;
  });
  const fields = fieldsOf(placings, names);
  const hasValue = (entry: ParentNode): boolean =>
    [...fields.values()].some(({ expression }) => outcomeOf(entry, expression) !== null);
  const findsAll = (selector: string): boolean =>
    placings.every(({ lesson: { scope } }) =>
      elements(scope.ownerDocument as Document, selector).includes(scope as Element),
    );
  // The page's main list is the best guess, if the examples are of it and the fields can be read all through it.
  const page = placings[0].lesson.scope.ownerDocument as Document;
  const main = readList(page)?.recipe.each;
  if (main !== undefined && findsAll(main) && elements(page, main).every(hasValue)) return { each: main, fields };
  const lists = placings.map(({ group, lesson }) => withKin(group, lesson.scope as Element).filter(hasValue));
  const selectors = [...new Set(lists.filter((list) => list.length > 0).map(selectorOfEntries))];
  return { each: selectors.find(findsAll) ?? selectors.join(", "), fields };
}
