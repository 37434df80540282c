const CONTROLS = /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f]|\r(?!\n)/g;

/** Replaces the characters with which text could drive a terminal. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, (control) => (control === "\r" ? "\n" : "\ufffd"));
}

/** Text that stays on one line, whatever a file name or a page put in it. */
export function oneLine(text: string): string {
  return withoutControls(text.replace(/[\r\n\f\u2028\u2029]+/g, " "));
}
