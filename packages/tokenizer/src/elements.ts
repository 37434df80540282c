import { asciiLowerCase } from "./characters.js";
import { Decoding, decodeSpan } from "./decode-text.js";
import { knownName, NameValues } from "./known-names.js";
import type { Scanner } from "./scan/scanner.js";
import { TextMode } from "./scan/states.js";

export enum Namespace {
  Html,
  Svg,
  MathMl,
  /** Any other, or none. Only XML has these. */
  Other,
}

/** Where SVG and MathML let HTML back in. */
export enum IntegrationPoint {
  None,
  Html,
  MathMlText,
}

const VOID = new NameValues([
  1,
  "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr",
]);
const TEXT_MODES = new NameValues(
  [TextMode.Rcdata, "title textarea"],
  [TextMode.Rawtext, "style xmp iframe noembed noframes"],
  [TextMode.Script, "script"],
  [TextMode.Plaintext, "plaintext"],
);
const LEAVES_FOREIGN_CONTENT = new NameValues([
  1,
  `b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta nobr
   ol p pre ruby s small span strong strike sub sup table tt u ul var`,
]);
const SVG_HTML_POINTS = new NameValues([1, "foreignobject desc title"]);
const MATHML_TEXT_POINTS = new NameValues([1, "mi mo mn ms mtext"]);
const NOSCRIPT = knownName("noscript");
const FONT = knownName("font");
const FONT_ATTRIBUTES = ["color", "face", "size"].map(knownName);
const ANNOTATION_XML = knownName("annotation-xml");
const ENCODING = knownName("encoding");

/** Whether an HTML element of this name has no content and no end tag. */
export function isVoid(name: number): boolean {
  return VOID.of(name) !== 0;
}

/** How the content of an HTML element of this name is read. */
export function textModeOf(name: number, scripting: boolean): TextMode {
  return scripting && name === NOSCRIPT ? TextMode.Rawtext : TEXT_MODES.of(name);
}

/** The value of an attribute of the scanner's current start tag. */
export function attributeValueAt(scanner: Scanner, index: number): string {
  const { source, start, attributes } = scanner;
  return decodeSpan(
    source,
    start + attributes.valueStart(index),
    start + attributes.valueEnd(index),
    Decoding.Attribute,
  );
}

/** The lower-cased value of the current start tag's attribute `name`; empty if there is none. */
export function attributeKeyword(scanner: Scanner, name: number): string {
  const index = scanner.attributes.indexOf(name);
  return index < 0 ? "" : asciiLowerCase(attributeValueAt(scanner, index));
}

/** Whether the current start tag closes the SVG or MathML that it stands in. */
export function leavesForeignContent(scanner: Scanner): boolean {
  if (scanner.name === FONT) return FONT_ATTRIBUTES.some((name) => scanner.attributes.indexOf(name) >= 0);
  return LEAVES_FOREIGN_CONTENT.of(scanner.name) !== 0;
}

/** What kind of integration point a foreign element is. `tag` stands on its start tag, if it has one. */
export function integrationPointOf(name: number, namespace: Namespace, tag?: Scanner): IntegrationPoint {
  if (namespace === Namespace.Svg) return SVG_HTML_POINTS.of(name) ? IntegrationPoint.Html : IntegrationPoint.None;
  if (MATHML_TEXT_POINTS.of(name)) return IntegrationPoint.MathMlText;
  if (name !== ANNOTATION_XML || !tag) return IntegrationPoint.None;
  const encoding = attributeKeyword(tag, ENCODING);
  return encoding === "text/html" || encoding === "application/xhtml+xml"
    ? IntegrationPoint.Html
    : IntegrationPoint.None;
}

const SVG = knownName("svg");
const MATHML_LEAVES = new NameValues([1, "mglyph malignmark"]);

/** Whether the start tag `name`, directly inside a foreign element, follows HTML's rules. */
export function isHtmlInside(
  parent: { name: number; namespace: Namespace; integrationPoint: IntegrationPoint },
  name: number,
): boolean {
  if (parent.integrationPoint === IntegrationPoint.Html) return true;
  if (parent.integrationPoint === IntegrationPoint.MathMlText) return MATHML_LEAVES.of(name) === 0;
  return name === SVG && parent.name === ANNOTATION_XML && parent.namespace === Namespace.MathMl;
}
