import type { ReadOptions } from "@tagmill/data-extraction";

export const options: ReadOptions = { explain: true };
