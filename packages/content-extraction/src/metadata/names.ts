/** What introduces a name, in the languages most seen on the web. */
export const BY_WORDS =
  "(?:(?:written|posted|published|words|story|article|text|reported|reporting|created|submitted|authored|started) )?by|(?:about the |meet the )?authors?|autor(?:in|en|a)?|(?:(?:geschrieben|veröffentlicht|verfasst|ein artikel|ein beitrag|text) )?von|(?:écrit )?par|(?:escrito )?por|door|oleh|auteur|автор";
const LEAD = new RegExp(`^(?:(?:${BY_WORDS})(?: ?[:：] ?| )|(?:text|di|av|af) ?: ?|[-–—|•·~/@] ?)+`, "i");
export const CJK_BY_WORDS =
  "作者|筆者|笔者|著者|執筆者?|撰文|撰稿人?|记者|記者|通讯员|ライター|書いた人|投稿者|取材・文|文・写真|文|글|기자";
const CJK_LEAD = new RegExp(
  `^[(（【]?(?:[\\p{Script=Han}]{0,8}?(?:记者|記者) ?[:：/／]? ?|(?:本文|原文)?(?:${CJK_BY_WORDS})(?: ?[:：/／|｜丨=＝・·●] ?| ))`,
  "u",
);
const CJK_END =
  /来源|來源|时间|時間|日期|发布|發布|发表|编辑|編輯|责编|点击|浏览|阅读|字体|字号|摄影|撮影|写真|公開|更新|投稿|报道|報導|[)）】（(【]|\d{4}[-/.年]/;
const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
/** Where the names end and a date, a place or a count begins. */
const END =
  /[|•·\n(（[]| [-–—/] |[–—]|(?:^| )(?:on|in|at|for|from|am|für|aus|le|is|has|was)(?: |$)| ?\b(?:[Pp]ublished|[Uu]pdated|[Pp]osted|[Ll]ast [Uu]pdated|[Rr]eviewed|[Ee]dited|Follow|Share|Aktualisiert)\b| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.? \d| \d/;
const ROLE_WORD =
  /\b(?:editor|writer|reporter|correspondent|contributor|columnist|journalist|producer|director|manager|founder|co-founder|president|officer|analyst|specialist|engineer|professor|consultant|strategist|expert|intern|head of|chief|senior|ceo|cto|cmo|vp|lead|redakteur(?:in)?|korrespondent(?:in)?)\b/i;
const DEGREE =
  /^(?:[A-Z][A-Z.®-]{1,6}|Ph\.? ?D\.?|Psy\.?D\.?|Ed\.?D\.?|Pharm\.?D\.?|M\.?Sc\.?|B\.?Sc\.?|M\.?Ed\.?|Esq\.?)$/;
const NOT_A_NAME =
  /^(?:admin(?:istrator)?|authors?|by|von|anonymous|unknown|none|null|undefined|user|guest|staff|editor|name|profile|home|about|contact|share|follow|more|login|log in|sign in|(?:view|see|read|show|more|all|about|our|meet|the author|become) .*|佚名|未知|不详|匿名)$|^https?:|www\.|@.*\.|[{}<>=?!]|^[^\p{L}]*$/iu;
const LONGEST = 300;

function isName(text: string): boolean {
  return text.length <= 60 && text.split(" ").length <= 6 && !NOT_A_NAME.test(text);
}

function cjkNames(text: string): string[] {
  const names = text
    .split(CJK_END)[0]
    .split(/[、，,/／|｜]|(?:通讯员|实习生|记者|記者)[:：]?/)
    .map((name) => name.trim());
  // A space parts two Chinese names, but a Japanese family name from its given name.
  const isList = (name: string): boolean =>
    /^\p{Script=Han}{2,3}(?: \p{Script=Han}{2,3}){2,}$|^\p{Script=Han}{3} \p{Script=Han}{3}$/u.test(name);
  return names
    .flatMap((name) => (isList(name) ? name.split(" ") : name.replace(/ (?:기자|文|摄|著)$/, "")))
    .filter((name) => name.length <= 20 && !/[。：:]/.test(name));
}

/** The names in a credit, without "By", roles, degrees, places or dates. */
export function namesIn(credit: string): string[] {
  const text = credit
    .slice(0, LONGEST)
    .replaceAll("\u3000", " ")
    .trim()
    .replace(/^([^\n]{1,20})\n/, (line, first) =>
      LEAD.test(`${first} `) && `${first} `.replace(LEAD, "") === "" ? "" : line,
    )
    .replace(LEAD, "")
    .replace(CJK_LEAD, "");
  if (CJK.test(text.slice(0, 12))) return cjkNames(text.split("\n")[0]).filter(isName);
  const names: string[] = [];
  for (const written of text.split(END)[0].split(/ ?[,;] ?(?:and |& )?| (?:and|und|et|&|y|with) /i)) {
    const part = written.replace(/^[\s:]+|[\s:,]+$/g, "");
    if (names.length > 0 && /^(?:Jr|Sr|II|III|Inc|LLC|Ltd)\.?$/.test(part)) names[names.length - 1] += ` ${part}`;
    else if (names.length > 0 && DEGREE.test(part)) continue;
    // What follows a role is where it is held.
    else if (names.length > 0 && ROLE_WORD.test(part)) break;
    else if (isName(part)) names.push(part);
  }
  return names;
}

/** Whether text that only follows a word like "by" is written as a name is. */
export function looksLikeName(name: string): boolean {
  if (CJK.test(name)) return true;
  const words = name.split(" ");
  const isParticle = (word: string): boolean => /^(?:de|da|di|del|der|den|van|von|la|le|al|el|bin|of|the)$/.test(word);
  return (
    words.length === 1 || (words.length <= 5 && words.every((word) => /^[^\p{Ll}]/u.test(word) || isParticle(word)))
  );
}
