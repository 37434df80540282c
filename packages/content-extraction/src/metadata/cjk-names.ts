export const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

const BY_WORDS =
  "作 ?者|筆者|笔者|著者|執筆者?|撰文|执笔|撰稿人?|记者|記者|通讯员|ライター|書いた人|投稿者|发布者|发帖人|楼主|取材[・･]文|文[・･/](?:写真|撮影|图|圖)|图[/·]?文|文|글|기자";
const AFTER_WORD = "(?: ?[:：/／|｜丨=＝●◎] ?)";
const REPORTER = "\\p{Script=Han}{0,10}?(?:记者|記者)";
/** In Taiwan, a reporter's name is followed by the place: 記者王小明／台北報導. */
const DATELINE = "[／/╱][\\u3400-\\u9fff]{0,6}(?:報導|报道)";
const LEAD = new RegExp(
  `^[(（【[]?(?:(?:本文|原文|文章)?(?:${BY_WORDS})(?:${AFTER_WORD}|[・· ]))?(?:${REPORTER}(?:${AFTER_WORD}| )?(?=.))?`,
  "u",
);
/** Where a credit starts in a short line. */
export const CJK_CREDIT: RegExp = new RegExp(
  `(?:^|[\\s(（【[|｜\\d]|本文|原文|文章)(?:${BY_WORDS})${AFTER_WORD}|^(?:文・|(?:作者|撰文|执笔) (?=.{2,12}$)|${REPORTER}(?: |(?=.{2,14}${DATELINE}))|(?:この記事を書いた人|作者|著者|執筆者)$)`,
  "u",
);
/** A reporter or writer in brackets, as news has at the start or the end of its text. */
export const BRACKETED_CREDIT: RegExp = new RegExp(
  `[(（【〔]((?:${REPORTER}|(?:${BY_WORDS})${AFTER_WORD})[^()（）【】〔〕。]{2,30})[)）】〕]`,
  "u",
);
const END =
  /来源|來源|时间|時間|日期|发布|發布|发表|(?:责任|責任)?(?:编辑|編輯)[:： ]|编辑于|责编|审核|校对|点击|浏览|阅读|字体|字号|摄影|撮影|写真|公開|更新|投稿|报道|報導|[)）】（(【[\]]|\d{4}[-/.年]|\d+ ?(?:[年月天周]|个月|小时|分钟)前/;
const AT_DATELINE = new RegExp(DATELINE);
const SEPARATOR = /[、，,/／|｜；;]|(?:通讯员|实习生|见习记者|记者|記者)[:：]?/;
/** A Chinese credit gives the post first, and the name straight after it. */
const POST = /^.*(?:研究员|教授|主任|部长|院长|所长|分析师|评论员|律师|博士)(?=.{0,4}$)/;
const NOT_A_NAME =
  /^(?:佚名|未知|不详|匿名|本站|原创|管理员|管理人|回答|文章|回复|.*(?:書いた人|作者.+)|(?:联系|关注|只看|查看|关于).*)$|[。：:？！“”]/;

export function withoutCjkLead(credit: string): string {
  return credit.replace(LEAD, "");
}

/** The names in a Chinese, Japanese or Korean credit. */
export function cjkNames(credit: string, isChinese: boolean): string[] {
  const names = credit.split(AT_DATELINE)[0].split(END)[0].split(SEPARATOR);
  // A sentence after 记者： is a question in an interview.
  if (/[。？！]/.test(credit) && names[0].length > 8) return [];
  return (
    names
      .map((name) => name.trim().replace(/ (?:기자|文|摄|著)$|(?<=[\uac00-\ud7af]{2}) ?기자.*/, ""))
      // A space parts two Chinese names, but a Japanese family name from its given name.
      .flatMap((name) =>
        isChinese && /^\p{Script=Han}{2,4}(?: \p{Script=Han}{2,4})+$/u.test(name) ? name.split(" ") : name,
      )
      .map((name) => name.replace(POST, "").trim())
      .filter((name) => name.length <= 20 && !NOT_A_NAME.test(name))
  );
}
