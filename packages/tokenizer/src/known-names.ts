const ELEMENTS = `a abbr acronym address annotation-xml applet area article aside audio b base basefont bdi bdo bgsound
  big blink blockquote body br button canvas caption center cite code col colgroup data datalist dd del details dfn
  dialog dir div dl dt em embed fieldset figcaption figure font footer form frame frameset h1 h2 h3 h4 h5 h6 head header
  hgroup hr html i iframe image img input ins kbd keygen label legend li link listing main malignmark map mark marquee
  math menu meta meter mglyph mi mn mo ms mtext nav nobr noembed noframes noscript object ol optgroup option output p
  param picture plaintext pre progress q rb rp rt rtc ruby s samp script search section select selectedcontent slot
  small source span strike strong style sub summary sup svg table tbody td template textarea tfoot th thead time title
  tr track tt u ul var video wbr xmp
  annotation semantics circle clippath defs desc ellipse foreignobject g line lineargradient mask path polygon polyline
  rect stop symbol text use`;

const ATTRIBUTES = `accesskey action align allow allowfullscreen alt aria-controls aria-current aria-describedby
  aria-disabled aria-expanded aria-haspopup aria-hidden aria-label aria-labelledby aria-level aria-live aria-selected as
  async autocomplete bgcolor border cellpadding cellspacing charset checked class clear clip-path clip-rule color cols
  colspan content contenteditable coords crossorigin cx cy d data-id data-src data-srcset data-testid data-type datetime
  decoding defer disabled draggable encoding face fetchpriority fill fill-rule focusable for frameborder headers height
  hidden href hreflang hspace http-equiv id integrity itemid itemprop itemref itemscope itemtype lang language loading
  marginheight marginwidth max maxlength media method min multiple name nonce nowrap onblur onchange onclick onerror
  onfocus onload onmousedown onmouseout onmouseover onsubmit open placeholder points poster property r readonly rel
  required role rows rowspan scope scrolling selected shape size sizes src srcset start stroke stroke-linecap
  stroke-linejoin stroke-width tabindex target transform type valign value version viewbox vspace width x xlink:href
  xml:lang xmlns xmlns:xlink y`;

/** Names whose number is the same in every document. Number 0 is the empty name, which no tag or attribute has. */
export const KNOWN_NAMES: readonly string[] = ["", ...ELEMENTS.split(/\s+/), ...ATTRIBUTES.split(/\s+/)];

export const KNOWN_IDS: ReadonlyMap<string, number> = new Map(KNOWN_NAMES.map((name, id) => [name, id]));

/** The fixed number of a standard element's name or a common attribute's. */
export function knownName(name: string): number {
  const id = KNOWN_IDS.get(name);
  if (id === undefined) throw new TypeError(`"${name}" has no fixed number; look it up in a NameTable`);
  return id;
}

/** A small number for each known name, read without hashing. Every other name has 0. */
export class NameValues {
  private readonly values = new Int32Array(KNOWN_NAMES.length);

  /** Each entry is a value and the names that have it, separated by white space. Values of one name are or-ed. */
  constructor(...entries: [value: number, names: string][]) {
    for (const [value, names] of entries) {
      for (const name of names.trim().split(/\s+/)) this.values[knownName(name)] |= value;
    }
  }

  of(name: number): number {
    return name < this.values.length ? this.values[name] : 0;
  }
}
