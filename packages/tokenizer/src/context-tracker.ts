import {
  IntegrationPoint,
  integrationPointOf,
  isHtmlInside,
  isVoid,
  leavesForeignContent,
  Namespace,
  textModeOf,
} from "./elements.js";
import { KNOWN_NAMES, knownName } from "./known-names.js";
import { LimitError } from "./limits.js";
import type { Scanner } from "./scan/scanner.js";
import { TextMode } from "./scan/states.js";

const SVG = knownName("svg");
const MATH = knownName("math");
const P = knownName("p");
const BR = knownName("br");

interface ForeignElement {
  name: number;
  /** The name as text, which outlives a stream's name table. */
  spelling: string;
  namespace: Namespace;
  integrationPoint: IntegrationPoint;
  openHtmlChildren: number;
  /** Those of them that have this element's own name. */
  openNamesakes: number;
}

function count(counts: Map<string, number>, name: string, change: number): void {
  const total = (counts.get(name) ?? 0) + change;
  if (total > 0) counts.set(name, total);
  else counts.delete(name);
}

/**
 * Steers a scanner that has no tree builder behind it: into raw text after `<script>` and its like, but not inside
 * SVG or MathML, where those are ordinary elements and CDATA sections are text. Call it after each tag.
 */
export class ContextTracker {
  private readonly foreign: ForeignElement[] = [];
  private readonly foreignCounts = new Map<string, number>();
  /** Start tags not yet matched by an end tag, by name: the end of one also ends SVG left open inside it. */
  private readonly htmlCounts = new Uint32Array(KNOWN_NAMES.length);
  private readonly customCounts = new Map<string, number>();

  constructor(
    private readonly scanner: Scanner,
    private readonly scripting: boolean,
    private readonly depthLimit: number,
  ) {}

  /** Returns the namespace of the element that the current start tag opens. */
  startTag(): Namespace {
    const { scanner } = this;
    const name = scanner.name;
    if (this.foreign.length > 0 && !isHtmlInside(this.current(), name)) {
      if (!leavesForeignContent(scanner)) return this.openForeign(this.current().namespace);
      this.leaveForeignContent();
    }
    if (name === SVG || name === MATH) return this.openForeign(name === SVG ? Namespace.Svg : Namespace.MathMl);
    if (isVoid(name)) return Namespace.Html;
    if (this.foreign.length > 0) {
      this.current().openHtmlChildren++;
      if (this.current().name === name) this.current().openNamesakes++;
      scanner.allowsCdata = false;
    } else this.countHtml(name, 1);
    const mode = textModeOf(name, this.scripting);
    if (mode !== TextMode.Data) scanner.enterTextMode(mode, KNOWN_NAMES[name]);
    return Namespace.Html;
  }

  endTag(): void {
    const name = this.scanner.name;
    if (this.foreign.length > 0) this.endTagInForeignContent(name);
    else if (this.isOpenHtml(name)) this.countHtml(name, -1);
  }

  private endTagInForeignContent(name: number): void {
    const spelling = this.scanner.names.text(name);
    const current = this.current();
    const closesHtmlChild =
      current.openHtmlChildren > 0 &&
      name !== SVG &&
      name !== MATH &&
      (spelling !== current.spelling || current.openNamesakes > 0);
    if (closesHtmlChild) {
      current.openHtmlChildren--;
      if (spelling === current.spelling) current.openNamesakes--;
    } else if (this.foreignCounts.has(spelling)) {
      while (this.closeForeign() !== spelling);
    } else if (name === P || name === BR || this.isOpenHtml(name)) {
      this.leaveForeignContent();
      if (this.foreign.length === 0) this.endTag();
    }
    this.updateCdata();
  }

  private isOpenHtml(name: number): boolean {
    return name < KNOWN_NAMES.length ? this.htmlCounts[name] > 0 : this.customCounts.has(this.scanner.names.text(name));
  }

  private countHtml(name: number, change: number): void {
    if (name < KNOWN_NAMES.length) this.htmlCounts[name] += change;
    else if (change < 0 || this.customCounts.size < this.depthLimit)
      count(this.customCounts, this.scanner.names.text(name), change);
  }

  private current(): ForeignElement {
    return this.foreign[this.foreign.length - 1];
  }

  private openForeign(namespace: Namespace): Namespace {
    const { scanner } = this;
    if (scanner.selfClosing) return namespace;
    if (this.foreign.length >= this.depthLimit) throw new LimitError("depth", this.depthLimit);
    const spelling = scanner.names.text(scanner.name);
    const integrationPoint = integrationPointOf(scanner.name, namespace, scanner);
    this.foreign.push({
      name: scanner.name,
      spelling,
      namespace,
      integrationPoint,
      openHtmlChildren: 0,
      openNamesakes: 0,
    });
    count(this.foreignCounts, spelling, 1);
    scanner.allowsCdata = true;
    return namespace;
  }

  private closeForeign(): string {
    const { spelling } = this.foreign.pop() as ForeignElement;
    count(this.foreignCounts, spelling, -1);
    return spelling;
  }

  private leaveForeignContent(): void {
    while (this.foreign.length > 0 && this.current().integrationPoint === IntegrationPoint.None) this.closeForeign();
    this.updateCdata();
  }

  private updateCdata(): void {
    this.scanner.allowsCdata = this.foreign.length > 0 && this.current().openHtmlChildren === 0;
  }
}
