// What cheerio knows of HTML under `xml: { xmlMode: false }`, as found by trying each pair of tags.

const namesIn = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

export const EMPTY = namesIn(`area base basefont br col command embed frame hr img input isindex keygen link meta param
  source track wbr`);

export const FOREIGN_ROOTS = namesIn("svg math");
export const HOLDS_HTML = namesIn("mi mo mn ms mtext annotation-xml foreignobject foreignObject desc title");

const CONTROLS = "button datalist input output select textarea";

/** For an open element, the start tags that end it. */
export const ENDED_BY: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    "button datalist select textarea": CONTROLS,
    optgroup: `${CONTROLS} optgroup`,
    option: `${CONTROLS} optgroup option`,
    "dd dt": "dd dt",
    "rp rt": "rp rt",
    head: "body",
    li: "li",
    p: `address article aside blockquote details div dl fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header
      hr main nav ol p pre section table ul`,
    thead: "tbody td tfoot",
    tbody: "tbody tfoot",
    tr: "tr",
    th: "td th tr",
    td: "td tr",
  }).flatMap(([open, enders]) => open.split(" ").map((name) => [name, namesIn(enders)] as const)),
);

/** For an element that holds only text, what ends that text. */
export const TEXT_ENDS: ReadonlyMap<string, RegExp> = new Map(
  ["script", "style", "title", "textarea", "xmp"].map((name) => [name, new RegExp(`</${name}[\\s/>]`, "gi")]),
);

/** Text inside these is written without references. */
export const RAW = namesIn("script style xmp iframe noembed noframes plaintext noscript");
