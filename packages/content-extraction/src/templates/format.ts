/** Raised when a saved template would no longer be read as it was meant: by a change of format, or of a hash. */
export const TEMPLATE_VERSION = 1;

/** One arrangement of a site's pages. A path is the hash of an element's and its ancestors' names and first classes. */
export interface TemplateLayout {
  /** How many of the samples had it. */
  pages: number;
  /** Paths that nearly all of those pages have, by which another page is known to fit. */
  landmarks: number[];
  /** Paths, each with the share of the text there that was main content, from 0 to 1. */
  places: [path: number, share: number][];
}

/** What the pages of one site have in common. It is plain JSON, and holds hashes and none of the pages' text. */
export interface SiteTemplate {
  format: "tagmill-template";
  version: typeof TEMPLATE_VERSION;
  /** How many different pages it was learnt from. */
  pages: number;
  layouts: TemplateLayout[];
  /** Hashes of the blocks that recur from page to page: of the text alone, or of the text with its place. */
  repeated: number[];
}

export class TemplateError extends Error {
  override readonly name = "TemplateError";
}

const isHash = (value: unknown): boolean => typeof value === "number" && (value | 0) === value;
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

function isPlace(value: unknown): boolean {
  return Array.isArray(value) && isHash(value[0]) && typeof value[1] === "number" && value[1] >= 0 && value[1] <= 1;
}

function need(isSound: boolean, field: string, expected: string): void {
  if (!isSound) throw new TemplateError(`the template is damaged: "${field}" must be ${expected}; learn it again`);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\ufeff/, ""));
  } catch (cause) {
    throw new TemplateError(`the template is not JSON: ${(cause as Error).message}`, { cause });
  }
}

/** Checks a saved template, given as JSON text or as the value parsed from it. */
export function loadTemplate(saved: unknown): SiteTemplate {
  const value = typeof saved === "string" ? parsed(saved) : saved;
  if (!isRecord(value) || value.format !== "tagmill-template") {
    throw new TemplateError("this is not a site template; make one with learnTemplate() or `tagmill learn`");
  }
  if (value.version !== TEMPLATE_VERSION) {
    throw new TemplateError(
      `the template has version ${JSON.stringify(value.version)}, and this release reads version ${TEMPLATE_VERSION}; learn it again`,
    );
  }
  need(isCount(value.pages), "pages", "a count");
  need(isListOf(value.repeated, isHash), "repeated", "a list of 32-bit integers");
  need(isListOf(value.layouts, isRecord), "layouts", "a list of objects");
  (value.layouts as Record<string, unknown>[]).forEach((layout, index) => {
    need(isCount(layout.pages), `layouts[${index}].pages`, "a count");
    need(isListOf(layout.landmarks, isHash), `layouts[${index}].landmarks`, "a list of 32-bit integers");
    need(isListOf(layout.places, isPlace), `layouts[${index}].places`, "a list of [integer, share from 0 to 1]");
  });
  return value as unknown as SiteTemplate;
}
