/** A name as a CSS identifier. */
export function identifier(name: string): string {
  return name
    .replace(/[^\w\u00a1-\uffff-]/g, (mark) => (/[!-~]/.test(mark) ? `\\${mark}` : hexEscape(mark)))
    .replace(/(?<=^-?)\d|^-$/, hexEscape);
}

function hexEscape(character: string): string {
  return `\\${character.charCodeAt(0).toString(16)} `;
}

/** A CSS string. Its quotes are single, because an expression puts double ones around the selector. */
export function cssString(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&").replace(/[\n\r\f]/g, hexEscape)}'`;
}

export function attributeTest(name: string, operator: string, value: string): string {
  return `[${identifier(name)}${operator}${/^[a-z][\w-]*$/i.test(value) ? value : cssString(value)}]`;
}
