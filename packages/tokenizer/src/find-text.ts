/** Every part of `text` that stands between `open` and the next `close`, without the markers. Parts do not overlap. */
export function findText(text: string, open: string, close: string): string[] {
  if (open === "" || close === "") throw new TypeError("the opening and closing markers must not be empty");
  const found: string[] = [];
  for (let at = text.indexOf(open); at >= 0; ) {
    const start = at + open.length;
    const end = text.indexOf(close, start);
    if (end < 0) break;
    found.push(text.slice(start, end));
    at = text.indexOf(open, end + close.length);
  }
  return found;
}
