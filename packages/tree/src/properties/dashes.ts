/** `fooBar` as `foo-bar`. */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** `foo-bar` as `fooBar`. */
export function undashed(name: string): string {
  return name.replace(/-[a-z]/g, (start) => start[1].toUpperCase());
}
