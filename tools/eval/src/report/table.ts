export const figure = (value: number): string => value.toFixed(3);
export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Prints a Markdown table, padded so that it also reads in a terminal. The first row is its header. */
export function printTable(title: string, rows: string[][]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${title}\n\n${[rows[0], rule, ...rows.slice(1)].map(line).join("\n")}`);
}
