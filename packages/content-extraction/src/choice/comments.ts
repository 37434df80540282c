import { isStamp, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "../features/evidence.js";
import type { PageType } from "../page/page-type.js";
import type { Series } from "../repeats/repeat.js";
import type { Judgement } from "../scores/model.js";

const NOT_A_COMMENT = Within.Heading | Within.Control | Within.Time | Within.Nav | Within.Footer | Within.Header;
const FURNITURE = Hint.Byline | Hint.Signup | Hint.Sharing | Hint.Navigation;
/** The story that readers comment on has at least this much text before their comments begin. */
const SHORTEST_STORY = 80;
/** The share of a series' records that speaks for all. */
const MOST = 0.6;

/** A run of blocks that holds readers' comments. */
interface CommentSection extends Pick<Region, "firstBlock" | "endBlock"> {
  /** The element that is the run, or is around it. */
  region: Region;
}

/** Comments are dated or numbered, say something, and have no title that leads to another page. */
export function isDiscussion(evidence: Evidence, { repeats, firstBlock, endBlock }: Series): boolean {
  const { stamps, linkedTitles, prose, lengths, priced } = evidence;
  const count = repeats.length;
  if (stamps.over(firstBlock, endBlock) < count * MOST || priced.over(firstBlock, endBlock) >= count * MOST)
    return false;
  if (linkedTitles.over(firstBlock, endBlock) >= count * MOST) return false;
  return prose.over(firstBlock, endBlock) * 4 > lengths.over(firstBlock, endBlock);
}

/** What follows the story without holding it, and is named for comments or is a series of records like them. */
function commentSections({ evidence, chances }: Judgement): CommentSection[] {
  const { page, headline, series } = evidence.survey;
  let storyEnd = 0;
  for (let story = 0; storyEnd < chances.length && story < SHORTEST_STORY; storyEnd++) {
    if (chances[storyEnd] > 0.5) story += page.blocks[storyEnd].length;
  }
  const named = page.regions
    .filter(
      ({ hints, within, blockCount }) => hints & Hint.Comments && !(within & Within.Preformatted) && blockCount > 1,
    )
    .map((region) => ({ region, firstBlock: region.firstBlock, endBlock: region.endBlock }));
  const unnamed = series
    .filter((each) => isDiscussion(evidence, each))
    .map(({ parent, firstBlock, endBlock }) => ({ region: parent, firstBlock, endBlock }));
  let done = Math.max(storyEnd, headline + 1);
  return [...named, ...unnamed]
    .sort((a, b) => a.firstBlock - b.firstBlock)
    .filter(({ firstBlock, endBlock }) => {
      if (firstBlock < done) return false;
      done = endBlock;
      return true;
    });
}

/** By block: whether it is something that a reader wrote, and not a name, date, button or the form to reply. */
export function commentBlocks(judgement: Judgement, type: PageType, chosen: Uint8Array): Uint8Array {
  const { evidence } = judgement;
  const sections = type === "forum" ? [] : commentSections(judgement);
  const { blocks, regions } = evidence.survey.page;
  const isComment = new Uint8Array(blocks.length);
  for (const { region: section, firstBlock, endBlock } of sections) {
    if (evidence.lineage.hints[section.index] & (Hint.Sidebar | Hint.Related | Hint.Dialog | Hint.Advert)) continue;
    const isFurniture = new Map<Region | null, boolean>();
    for (let at = blocks[firstBlock].region.index; at < regions.length && regions[at].firstBlock < endBlock; at++) {
      const region = regions[at];
      // A whole comment often has a class such as `comment-author-ann`, so only a small part can be a byline.
      const isNamed = (region.hints & FURNITURE) !== 0 && region.prose === 0;
      const isForm = region.fields > 0 && (region.within & ~section.within & Within.Form) !== 0;
      isFurniture.set(region, isNamed || isForm || isFurniture.get(region.parent) === true);
    }
    const textPaths = new Set<number>();
    const isText = (index: number): boolean => {
      const { region, within, inlineHints, linkLength, length } = blocks[index];
      if (isStamp(blocks[index])) return false;
      const isPlain =
        !(within & ~section.within & NOT_A_COMMENT) && !(inlineHints & FURNITURE) && linkLength * 2 < length;
      return isPlain && !chosen[index] && !isFurniture.get(region);
    };
    // A short remark is known by standing where longer ones do.
    for (let index = firstBlock; index < endBlock; index++) {
      if (blocks[index].prose > 0 && isText(index)) textPaths.add(blocks[index].region.path);
    }
    for (let index = firstBlock; index < endBlock; index++) {
      isComment[index] = Number(textPaths.has(blocks[index].region.path) && isText(index));
    }
  }
  return isComment;
}
