const PLAIN_KEY = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z_][\w-]*$/i;

/** JSON is YAML, except that YAML allows these characters only as escapes, or reads them as line ends. */
function toYaml(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

/** A YAML block to put before Markdown, blank line included. Missing values are left out; with none, it is empty. */
export function frontMatter(fields: object): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => `${PLAIN_KEY.test(key) ? key : toYaml(key)}: ${toYaml(value)}\n`);
  return lines.length === 0 ? "" : `---\n${lines.join("")}---\n\n`;
}
