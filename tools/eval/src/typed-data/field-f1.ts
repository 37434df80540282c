/** One page's labelled values, any of which is right, and the answer given. */
export type FieldRow<Value> = [labels: readonly string[], answer: Value | null | undefined];

export function fieldF1<Value>(rows: FieldRow<Value>[], isSame: (label: string, answer: Value) => boolean): number {
  const wanted = rows.filter(([labels]) => labels.length > 0).length;
  const answered = rows.flatMap(([labels, answer]) => (answer == null ? [] : [{ labels, answer }]));
  const hits = answered.filter(({ labels, answer }) => labels.some((label) => isSame(label, answer))).length;
  return wanted + answered.length === 0 ? 1 : (2 * hits) / (wanted + answered.length);
}
