// What forum and comment software calls the parts of a post, in classes, ids and microdata.

const word = (pattern: string): RegExp => new RegExp(`(?:^|[\\s_-])(?:${pattern})(?:$|[\\s_\\d-])`, "i");

/** Classes that hold a post's words and nothing else, in phpBB, XenForo, vBulletin, Discuz!, Discourse and others. */
export const PLATFORM_BODY: RegExp =
  /^(?:bbWrapper|messageText|postcontent|postmsg|t_f|t_msgfont|cooked|Message|kmsgtext|post_body|Post-body|js-post-body|d_post_content|commtext|wpforo-post-content|usertext-body|bbp-(?:reply|topic)-content|lia-message-body-content|reply[-_]content|comment[-_]{0,2}(?:content|body|text))$/;
export const BODY: RegExp = /content|body|message|msg|te?xt|comment|post|cooked|bbWrapper|t_f/i;
export const SIGNATURE: RegExp = /signat|(?:^|[\s_-])(?:sign?|sig\d+|firma)(?:$|[\s_-])|usersig|sigline/i;
/** The column or strip about the author, and all else that stands beside a post's words. */
export const BESIDE_BODY: RegExp = new RegExp(
  `${SIGNATURE.source}|profile|user[-_]?(?:info|detail|name)|poster|author|postleft|avatar|${word("user|meta|head(?:er)?|foot(?:er)?|title|subject|pls").source}`,
  "i",
);
/** Buttons, counts and notes of edits, which some software puts inside the words. */
export const CONTROLS: RegExp = word(
  "(?:post|message|comment)?(?:actions?|controls|options|buttons|toolbar|tools)|reply(?:[-_]?(?:link|btn|button))?(?![-_])|reactions?(?:Bar)?|likes|votes?|share|(?:last|post)[-_]?edit(?:ed)?|edited|pstatus|quoteExpand|expandLink|aimg_tip|attach_nopermission",
);
export const QUOTATION: RegExp = /quot(?!a\b)|zitat|citation/i;
export const AUTHOR: RegExp = new RegExp(
  `author|autor|auteur|user[-_]?(?:name|link|nick)|nick|poster|creator|member[-_]?name|display[-_]?name|hnuser|profile-link|${word("user|name|fn|authi|by|who").source}`,
  "i",
);
export const NOT_AUTHOR: RegExp =
  /rank|(?:user|member|role|author|thread|topic)[-_]?title|badge|role|status|location|count|level|group|reply[-_]?(?:to|author)|in[-_]?reply|mention|likes?\b|reaction|thanks|edit|quot|signat|last/i;
export const DATE: RegExp = /date|time|creat|publish|posted|\bago\b|\bage\b|authorposton/i;
export const COMMENTS: RegExp =
  /[ck]omment(?!ar[yi]\b|s?[-_](?:open|closed|count))|repl(?:y|ies)|answer|response(?!ive)|\bcmt|pinglun/i;
/** These have a name, a date and words too, but are no conversation. */
export const NOT_POSTS: RegExp = /(?<!p)review|testimonial|recent[-_]?(?:comments|posts)|related|similar|teaser/i;
