const PLAIN_KEY = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z_][\w-]*$/i;

/** JSON is YAML, except that YAML allows these characters only as escapes, or reads them as line ends. */
const NOT_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** A reader that knows no front matter takes it for Markdown, in which these would open a tag or a link's address. */
const MARKUP = /<(?! )|(?<=\])\(/g;

function toYaml(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(NOT_YAML, escaped).replace(MARKUP, escaped);
}

/** A YAML block to put before Markdown, blank line included. Missing values are left out; with none, it is empty. */
export function frontMatter(fields: object): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => `${PLAIN_KEY.test(key) ? key : toYaml(key)}: ${toYaml(value)}\n`);
  return lines.length === 0 ? "" : `---\n${lines.join("")}---\n\n`;
}
