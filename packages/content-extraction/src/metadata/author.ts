import { findDates } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { classOf, findNearby, oneLine } from "../elements/element-text.js";
import { BRACKETED_CREDIT, CJK_CREDIT } from "./cjk-names.js";
import { BY_WORDS, isFullName, looksLikeName, namesIn, ROLE } from "./names.js";
import { bare } from "./plain-text.js";
import { fieldAt, isProse } from "./prose.js";
import { shownText } from "./shown-text.js";
import type { Sources } from "./sources.js";
import { type Line, type Marked, Reach } from "./surroundings.js";

const [ITEMPROP, CONTENT, ALT] = "itemprop content alt".split(" ").map(knownName);
const META_NAMES = `citation_author author article:author parsely-author sailthru.author dc.creator dcterms.creator
  og:article:author og:author article:author_name byl`.split(/\s+/);
const CREDIT = new RegExp(`(?:^|[|•·/–—,-] ?|\\d |\\d ?[ap]m )(?:${BY_WORDS})(?: ?[:：] ?| |$)`, "i");
const MAY_CREDIT = /by|aut[eho]|contributor|von|p[ao]r\b|door|oleh|автор|[\u3400-\ud7af]|ライター/i;
const NOT_THE_NAME =
  /avatar|image|img|photo|desc|role|job|position|date|time|label|social|follow|review|editor|quote|login|form/i;
const NAME_MARK = /name|(?:^|\s)fn(?:$|\s)/i;
const PORTRAIT_WORDS = /^(?:\W|'s|of|for|image|photo|picture|avatar|headshot|profile|portrait|author)*$/i;
const PREPOSITION = /^(?:by|von|p[ao]r|door|oleh) ?$/i;
/** Co-authors stand within this many nodes of each other. */
const BESIDE = 25;

interface Credit {
  names: string[];
  distance: number;
}

function namesOfElement(store: NodeStore, element: NodeId, isChinese: boolean): string[] {
  const isName = (node: NodeId): boolean =>
    store.isElement(node) && (store.attribute(node, ITEMPROP) === "name" || NAME_MARK.test(classOf(store, node)));
  const read = (node: NodeId): string[] =>
    namesIn(store.attribute(node, CONTENT) ?? shownText(store, node, 80), isChinese);
  const inner = findNearby(store, element, 40, isName);
  const whole = read(element);
  const named = inner === NONE ? [] : read(inner);
  return named.length > 0 && !whole.includes(named[0]) ? named : whole;
}

function fromMarked({ around, isChinese }: Sources, from: number): Credit[] {
  const credits: (Credit & Marked & { last: number })[] = [];
  for (const one of around.authors.slice(from)) {
    if (NOT_THE_NAME.test(one.mark) && !NAME_MARK.test(one.mark)) continue;
    const names = namesOfElement(around.store, one.element, isChinese).filter(looksLikeName);
    if (names.length === 0) continue;
    // Far from the headline, a lone word is a name only in the first post of a thread.
    if (one.distance > Reach.Opening && !/(?:user|nick)[-_]?name/i.test(one.mark) && !names.every(isFullName)) continue;
    // A forum's posts may be short, but each has only one author.
    const isCoauthor = ({ mark, last }: (typeof credits)[number]): boolean =>
      mark === one.mark && Math.abs(one.distance - last) < BESIDE && names.every(isFullName);
    const first = credits.find(isCoauthor);
    if (first === undefined) credits.push({ ...one, names, last: one.distance });
    else Object.assign(first, { names: first.names.concat(names), last: one.distance });
  }
  return credits;
}

/** Whether "by" or its like, with no colon and no verb before it, is an ordinary word of the line. */
function isPlainWord(line: Line, lead: string, rest: string): boolean {
  if (!PREPOSITION.test(lead) && line.text.startsWith(lead.trim())) return false;
  const { start, end } = fieldAt(line.text, Math.max(0, line.text.indexOf(rest.slice(0, 3))));
  const field = line.text.slice(start, end).trim();
  if (isProse(field) && !ROLE.test(rest.split(",", 2)[1] ?? "")) return true;
  // "By car", "By Region" and "By Public Transport" head sections.
  const isAlone = line.pieces.length === 1 && field === line.text && !/\d/.test(field);
  const isOneWord = !/^\p{Lu}\S* \S/u.test(rest);
  return (
    isAlone &&
    PREPOSITION.test(lead) &&
    (line.isHeading || isOneWord) &&
    line.distance > (line.isHeading ? 6 : Reach.Byline / 2)
  );
}

/** What follows a word like "by" in a line, or in the next if that word stands alone. */
function creditIn(line: Line, next: Line | undefined): string | null {
  const { text, pieces } = line;
  if (!MAY_CREDIT.test(text)) return null;
  const bracketed = BRACKETED_CREDIT.exec(text);
  if (bracketed !== null) return bracketed[1];
  if (text.length > 200) return null;
  // Elements that a style sheet sets apart may touch without a space between them.
  const words = pieces.map(oneLine).filter(Boolean);
  const spaced = words.join(" ");
  const western = CREDIT.exec(spaced);
  const lead = western ?? CJK_CREDIT.exec(spaced);
  if (lead === null) return null;
  const rest = spaced.slice(lead.index + lead[0].length).trim() || (next?.text ?? "");
  if (western !== null && isPlainWord(line, lead[0], rest)) return null;
  const piece = words.find((one) => one.length > 1 && rest.startsWith(one));
  if (piece === undefined)
    return (/^[a-z]+[,.:]/.test(rest) && PREPOSITION.test(lead[0])) || /^[a-z]+ (?!on |am )[a-z]/.test(rest)
      ? null
      : rest;
  return /^ ?(?:[,&、]|and |und |et )/.test(rest.slice(piece.length)) ? rest : piece;
}

/** A full name that stands alone by the headline, and that the page has a portrait of. */
function fromPortraits({ around, declared: { store, images, title }, site }: Sources): Credit[] {
  return around.lines.flatMap(({ text, distance }) => {
    const name = distance < Reach.Byline / 2 && text.length < 60 ? text.split(/ ?[|•·,] ?| in /)[0] : "";
    if (!/^\p{Lu}\p{Ll}+ \p{Lu}/u.test(name) || !isFullName(name) || title.includes(name) || site.isNamedBy(name))
      return [];
    const isPortrait = (image: NodeId): boolean => {
      const alt = store.attribute(image, ALT) ?? "";
      return alt.includes(name) && PORTRAIT_WORDS.test(alt.replace(name, "").split(",")[0]);
    };
    return images.some(isPortrait) ? { names: [name], distance: distance + BESIDE } : [];
  });
}

/** A name that is known for one only by the role or the date beside it, right under the headline. */
function unmarkedName({ text, distance }: Line, language: string | null): string | null {
  if (distance > 20 || text.length > 100) return null;
  const [name, next = ""] = text.split(/ ?[|•·] ?|, | [-–—] /);
  const isByline = ROLE.test(next) || findDates(text.slice(name.length), language).length > 0;
  return isByline && /^\S+(?: \S\.)? \S+$/.test(name) && isFullName(name) && ROLE.test(text) ? name : null;
}

function fromLines({ around: { lines }, isChinese, language }: Sources, from: number): Credit[] {
  return lines.slice(from).flatMap((line, index) => {
    const credit = creditIn(line, lines[from + index + 1]) ?? unmarkedName(line, language);
    const names = credit === null ? [] : namesIn(credit, isChinese);
    const isName = line.distance > Reach.Byline ? isFullName : looksLikeName;
    return names.length > 0 && names.every(isName) ? { names, distance: line.distance + 3 } : [];
  });
}

/** Yields the likeliest credit within each reach in turn, reading only what the one before has not. */
function* shownNames(sources: Sources): Generator<string[], undefined> {
  const { around, site } = sources;
  let credits: Credit[] = [];
  let [authors, lines] = [0, 0];
  for (const reach of [Reach.Byline, Reach.Opening, Reach.Article].slice(0, sources.isArticle ? 3 : 2)) {
    around.readTo(reach);
    credits = credits.concat(
      fromMarked(sources, authors),
      fromLines(sources, lines),
      reach === Reach.Byline && sources.isArticle ? fromPortraits(sources) : [],
    );
    // The last line may be a lone "By", whose name is yet to be read.
    [authors, lines] = [around.authors.length, Math.max(0, around.lines.length - 1)];
    const farthest = around.isListing && !sources.isArticle ? Reach.Adjacent : reach + 5;
    const near = credits.filter(({ distance }) => distance < farthest);
    const cost = ({ names, distance }: Credit): number => distance + (names.every(site.isNamedBy) ? Reach.Byline : 0);
    yield near.sort((a, b) => cost(a) - cost(b))[0]?.names ?? [];
  }
}

function* declaredNames({ declared, data, isChinese }: Sources): Generator<string[]> {
  const read = (credits: string[]): string[] => credits.flatMap((credit) => namesIn(credit, isChinese));
  const { authors } = data;
  yield read(authors.filter((author) => !author.isOrganization).map((author) => author.name));
  // Forum software credits its own makers.
  const software = bare(declared.meta("generator")?.split(" ")[0] ?? "");
  for (const name of META_NAMES) {
    yield read(declared.allMetas(name).filter((credit) => software === "" || !bare(credit).startsWith(software)));
  }
  if (/^(?:written by|author)$/i.test(declared.meta("twitter:label1") ?? ""))
    yield read(declared.allMetas("twitter:data1"));
}

/** The writer whom a line right under the headline credits, where the declared name is that of whoever uploaded it. */
function otherInByline(sources: Sources, declaredPeople: string[]): string[] | undefined {
  sources.around.readTo(Reach.Adjacent);
  const names = fromLines(sources, 0).find(({ distance }) => distance < Reach.Adjacent)?.names;
  const isDeclared = (name: string): boolean =>
    declaredPeople.some((person) => bare(person).includes(bare(name)) || bare(name).includes(bare(person)));
  return names?.every((name) => isFullName(name) && !sources.site.isNamedBy(name) && !isDeclared(name))
    ? names
    : undefined;
}

function findNames(sources: Sources): string[] {
  const { site, data, isChinese } = sources;
  let account: string[] | undefined;
  let publisher: string[] | undefined;
  for (const names of declaredNames(sources)) {
    const people = names.filter((name) => !site.isNamedBy(name));
    if (people.some(isFullName) && !isChinese) return otherInByline(sources, people) ?? people;
    if (people.length > 0) account ??= people;
    else if (names.length > 0) publisher ??= names;
  }
  // An account's name, or in Chinese news the editor's, gives way to the writer whom the byline names.
  const shown = shownNames(sources);
  const inByline = shown.next().value ?? [];
  if (account !== undefined)
    return inByline.some((name) => isFullName(name) && !site.isNamedBy(name)) ? inByline : account;
  if (inByline.length > 0) return inByline;
  for (const names of shown) if (names.length > 0) return names;
  const organizations = data.authors.map(({ name }) => name).filter((name) => namesIn(name, isChinese).length > 0);
  return publisher ?? organizations;
}

export function readAuthor(sources: Sources): string | null {
  return [...new Map(findNames(sources).map((name) => [bare(name), name])).values()].join(", ") || null;
}
