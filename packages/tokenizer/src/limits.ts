/** Bounds on one call. Past one, the call throws a `LimitError`; nothing is cut short in silence. */
export interface Limits {
  /** Bytes or characters of one page after decompression, or of one token in a stream. */
  pageSize: number;
  /** Nesting of elements. */
  depth: number;
  /** Elements that repair may create for one page. */
  repairElements: number;
  /** Nesting of a selector or an expression. */
  queryDepth: number;
  /** Table slots in one page, after spans are filled. */
  tableSlots: number;
  /** Blocks of text, and the elements around them, among which extraction chooses in one page. */
  blocks: number;
  /** Characters of output from one call. */
  outputSize: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  pageSize: 128 * 1024 * 1024,
  depth: 20_000,
  repairElements: 1_000_000,
  queryDepth: 256,
  tableSlots: 10_000_000,
  blocks: 1_000_000,
  outputSize: 256 * 1024 * 1024,
};

const COMPLAINTS: Record<keyof Limits | "names", string> = {
  pageSize: "the page, or one token of a stream, is larger than % bytes",
  depth: "elements are nested more than % deep",
  repairElements: "repair would create more than % elements",
  queryDepth: "the selector or expression is nested more than % deep",
  tableSlots: "the page's tables have more than % slots",
  blocks: "the page has more than % blocks of text and elements around them",
  outputSize: "the output is longer than % characters",
  names: "the page has more than % different tag and attribute names",
};

export class LimitError extends Error {
  override readonly name = "LimitError";

  constructor(
    readonly limit: keyof Limits | "names",
    readonly maximum: number,
  ) {
    const advice =
      limit === "names"
        ? "this limit is fixed, so read the page as tokens or events"
        : `to raise this limit, pass limits: { ${limit}: N } or --limit ${limit}=N`;
    super(`${COMPLAINTS[limit].replace("%", maximum.toLocaleString("en-US"))}; ${advice}`);
  }
}

/** Fills in the defaults, and refuses a name or value that would leave a limit silently unset. */
export function resolveLimits(given?: Partial<Limits>): Readonly<Limits> {
  if (given === undefined) return DEFAULT_LIMITS;
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(limits, name)) {
      throw new TypeError(`unknown limit "${name}"; the limits are ${Object.keys(limits).join(", ")}`);
    }
    if (value === undefined) continue;
    if (typeof value !== "number" || !(value >= 0)) throw new TypeError(`limit "${name}" must be a number, 0 or more`);
    limits[name as keyof Limits] = value;
  }
  return limits;
}
