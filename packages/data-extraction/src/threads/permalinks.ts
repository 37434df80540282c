import { knownName } from "@tagmill/tokenizer/internal";
import { resolveLink, targetOf, urlOfLink } from "../page/links.js";
import type { Part } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";
import { type Frame, marginsOf } from "./frames.js";

const [ID, NAME, TITLE, A] = ["id", "name", "title", "a"].map(knownName);
const POST_ADDRESS =
  /#[\w-]*\d|[?&;](?:p|pid|post(?:id)?|msg|comment(?:id)?)=\d|\/(?:posts?|comments?|a)[/-]\d|findComment|findpost/i;
const ACTION =
  /quote|reply(?:to|\b(?![-_]?\d))|respond|report|edit|delete|react|like|vote|thank|login|profile|member|user|authorid|mailto|facebook|twitter|#top$/i;

export interface Permalink {
  url: string;
  part: Part;
  attribute: "href" | "id" | "name";
}

function sureness(page: ForumPage, link: Part, date: Part | undefined): number {
  const { outline } = page;
  const target = targetOf(outline, link);
  if (target === "") return 0;
  const label = `${outline.namesOf(link)} ${outline.attribute(link, TITLE)}`;
  if (/quot|parent|in-?reply|reply-?to/i.test(label)) return 0;
  const isDate = date !== undefined && link.holds(date);
  const isNumber = link.length < 16 && /^(?:#[\d,.]+|\d+ ?[#楼樓]|permalink)$/i.test(outline.textOf(link));
  const sure =
    (isDate || isNumber || /perma|bookmark|link to/i.test(label) ? 2 : 0) + (POST_ADDRESS.test(target) ? 1.5 : 0);
  // A thread's own name may hold any word.
  const steps = sure === 0 ? [] : target.replace(/^.*?\/\/[^/]+/, "").split(/(?=[/?#&=])/);
  return steps.some((step) => step.split("-").length < 3 && ACTION.test(step)) ? 0 : sure;
}

/** The link that a post gives to itself, or else the address of its anchor. */
export function findPermalink(page: ForumPage, frame: Frame, date: Part | undefined): Permalink | null {
  const { outline } = page;
  const margins = marginsOf(frame).map(({ index, end }) => outline.parts.slice(index, end));
  let [best, most]: [Part | null, number] = [null, 0];
  for (const part of [...margins.flat(), date?.link]) {
    const sure = part && part.link === part ? sureness(page, part, date) : 0;
    if (sure > most) [best, most] = [part as Part, sure];
  }
  const url = urlOfLink(outline, best);
  if (best !== null && url !== null) return { url, part: best, attribute: "href" };
  for (const part of [...margins[0], frame.body]) {
    const isAnchor = part.tag === A && outline.attribute(part, NAME) !== "";
    const name = outline.attribute(part, isAnchor ? NAME : ID);
    if (
      !/\d/.test(name) ||
      !(isAnchor || part.holds(frame.body) || (part.length === 0 && /post|comment|^p\d/i.test(name)))
    )
      continue;
    const own = resolveLink(
      outline,
      `${outline.document.URL === "about:blank" ? "" : outline.document.URL.split("#")[0]}#${name}`,
    );
    if (own !== null) return { url: own, part, attribute: isAnchor ? "name" : "id" };
  }
  return null;
}
