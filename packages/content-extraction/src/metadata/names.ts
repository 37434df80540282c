import { CJK, cjkNames, withoutCjkLead } from "./cjk-names.js";

/** What introduces a name, in the languages most seen on the web. */
export const BY_WORDS: string = [
  "(?:(?:written|posted|published|words|story|article|text|reported|reporting|created|submitted|authored|started) )?by",
  "this (?:post|article|story) was written by",
  "(?:about the |meet the )?author(?:s|\\(s\\))?",
  "contributors?(?= ?:)",
  "autor(?:in|en|a)?",
  "(?:(?:geschrieben|veröffentlicht|verfasst|erstellt|eingestellt|gepostet|ein artikel|ein beitrag|text) )?von",
  "(?:écrit |publié )?par",
  "(?:escrito |publicado )?por",
  "door|oleh|auteur|автор",
].join("|");
const LEAD = new RegExp(`^(?:(?:${BY_WORDS})(?: ?[:：]\\s?|\\s)|(?:text|di|av|af) ?: ?|[-–—|•·~/@&] ?)*`, "i");
/** Where the names end and a date, a place or a count begins. */
const END =
  /[|•·»\n（[<]|\((?![A-Z][a-z]+\) [A-Z])| [-–—/](?: |$)| @|[–—]|, [Ss]pecial (?:to|for) |(?:^| )(?:on|am|le|is|has|was)(?: |$)|(?<=\S \S{1,30}) (?:in|at|for|from|für|aus|[A-Z]{3,} [A-Z]{3,}(?<=[a-z] \S+ \S+))(?: |$)| ?\b(?:[Pp]ublished|[Uu]pdated|[Pp]osted|[Ll]ast [Uu]pdated|[Rr]eviewed|[Ee]dited|Follow|Share|Sponsored|Aktualisiert)\b|(?:^| )(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.? \d| \d/;
const SEPARATOR = / ?[,;] ?(?:and |& )?| (?:and|und|et|og|och|&|y|with) /i;
const ROLE_WORDS =
  `editor writer reporter correspondent contributor columnist journalist producer director manager founder
  president officer analyst specialist engineer professor consultant strategist expert intern head chief senior staff
  ceo cto cmo vp lead representative researcher fellow coordinator redakteur redakteurin korrespondent korrespondentin`
    .split(/\s+/)
    .join("|");
export const ROLE: RegExp = new RegExp(`\\b(?:${ROLE_WORDS})\\b`, "i");
const ROLE_AFTER_NAME = new RegExp(
  `(?<=\\S \\S{1,30}) (?:senior|staff|contributing|chief) (?:\\w+ )?(?:${ROLE_WORDS})$`,
  "i",
);
const DEGREE = /^(?:[A-Z][A-Z.®-]{1,6}|Ph\.? ?D\.?|(?:Psy|Ed|Pharm)\.?D\.?|[MB]\.?(?:Sc|Ed)\.?|Esq\.?)$/;
const NOT_A_NAME =
  /^(?:admin(?:istrator)?|webmaster|publisher|(?:topic |thread |post )?authors?|(?:written |posted )?by|von|anonymous|unknown|none|null|undefined|default|sponsored|user(?:name)?|guest|staff|editor|name|date|profile|home|about|contact|share|follow|more|log ?in|sign in|no author|twitter|facebook|linkedin|instagram|e-?mail|veröffentlicht|mon|tue|wed|thu|fri|sat|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:view|see|read|show|more|all|alle|alles|über|about|meet|visit|the author|become) .*|copyright.*)$|^https?:|www\.|@.*\.|[{}<>=?!*©]|: |^[^\p{L}]*$/iu;
const ORGANIZATION =
  /\b(?:inc|llc|ltd|gmbh|corp|co|team|staff|admin|editors?|editorial|redaktion|news|media|group|association|university|institute|magazine|network|collective|online|the|today|times|press|service|journal|daily|tribune|sports|tv|radio)\b/i;
const PARTICLE = /^(?:de|da|di|del|der|den|van|von|la|le|al|el|bin|of|the)$/;
const LONGEST = 300;

function isName(text: string): boolean {
  return text.length <= 60 && text.split(" ").length <= 6 && !NOT_A_NAME.test(text);
}

function isEmployer(part: string, firstName: string): boolean {
  return ORGANIZATION.test(part) && isFullName(firstName);
}

/** The names in a credit, without "By", roles, degrees, places or dates. */
export function namesIn(credit: string, isChinese: boolean): string[] {
  const spaced = credit.slice(0, LONGEST).replaceAll("\u3000", " ").trim();
  const text = withoutCjkLead(spaced.replace(/^By(?=[A-Z][a-z.])/, "").replace(LEAD, "")).trimStart();
  if (CJK.test(text.slice(0, 12))) return cjkNames(text.split("\n")[0], isChinese).filter(isName);
  const names: string[] = [];
  for (const written of text.split(END)[0].split(SEPARATOR)) {
    const part = written.replace(/^[\s:]+|[\s:,]+$/g, "").replace(ROLE_AFTER_NAME, "");
    if (names.length > 0 && /^(?:Jr|Sr|II|III|Inc|LLC|Ltd)\.?$/.test(part)) names[names.length - 1] += ` ${part}`;
    else if (names.length > 0 && DEGREE.test(part)) continue;
    // What follows a role is where it is held.
    else if (names.length > 0 && (ROLE.test(part) || /^(?:an?|our) /.test(part) || isEmployer(part, names[0]))) break;
    else if (isName(part)) names.push(part);
  }
  return names;
}

/** Whether a text is written as a name is: one word, or a few with capitals. */
export function looksLikeName(name: string): boolean {
  const words = name.split(" ");
  if (words.length === 1 || CJK.test(name)) return true;
  return (
    words.length <= 5 &&
    words.every((word) => /^[^\p{Ll}]/u.test(word) || PARTICLE.test(word) || /^(?:editors|team|staff)$/.test(word))
  );
}

/** Whether a name is a person's full name, rather than an account's or an organization's. */
export function isFullName(name: string): boolean {
  if (CJK.test(name)) return name.replace(" ", "").length <= 5 && !/[网網报報社部局]$/.test(name);
  return (
    /^\p{Lu}\S*(?: \S+){1,3}$/u.test(name) &&
    looksLikeName(name) &&
    !/\d/.test(name) &&
    !ORGANIZATION.test(name) &&
    !ROLE.test(name)
  );
}
