import { type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Judgement } from "../scores/model.js";

const NOT_A_COMMENT = Within.Heading | Within.Control | Within.Time | Within.Nav | Within.Footer | Within.Header;
const FURNITURE = Hint.Byline | Hint.Signup | Hint.Sharing | Hint.Navigation;
/** The story that readers comment on has at least this much text before their comments begin. */
const SHORTEST_STORY = 150;

/** The outermost regions that are named for comments, and follow the story without holding it. */
export function commentSections({ features, chances }: Judgement): Region[] {
  const { page, headline } = features.survey;
  const sections: Region[] = [];
  let storyEnd = 0;
  for (let story = 0; storyEnd < chances.length && story < SHORTEST_STORY; storyEnd++) {
    if (chances[storyEnd] > 0.5) story += page.blocks[storyEnd].length;
  }
  let done = Math.max(storyEnd, headline + 1);
  for (const region of page.regions) {
    if (!(region.hints & Hint.Comments) || region.firstBlock < done) continue;
    if (region.within & Within.Preformatted || region.blockCount < 2) continue;
    sections.push(region);
    done = region.endBlock;
  }
  return sections;
}

/** By block: whether it is something that a reader wrote, and not a name, date, button or the form to reply. */
export function commentBlocks({ features }: Judgement, sections: Region[], chosen: Uint8Array): Uint8Array {
  const { blocks, regions } = features.survey.page;
  const isComment = new Uint8Array(blocks.length);
  for (const section of sections) {
    if (features.lineage.hints[section.index] & (Hint.Sidebar | Hint.Related | Hint.Dialog)) continue;
    const isFurniture = new Map<Region | null, boolean>();
    for (let at = section.index; at < regions.length && regions[at].firstBlock < section.endBlock; at++) {
      const region = regions[at];
      // A whole comment often has a class such as `comment-author-ann`, so only a small part can be a byline.
      const isNamed = (region.hints & FURNITURE) !== 0 && region.prose === 0;
      const isForm = region.fields > 0 && (region.within & ~section.within & Within.Form) !== 0;
      isFurniture.set(region, isNamed || isForm || isFurniture.get(region.parent) === true);
    }
    const textPaths = new Set<number>();
    const isText = (index: number): boolean => {
      const { region, within, inlineHints, linkLength, length } = blocks[index];
      const isPlain =
        !(within & ~section.within & NOT_A_COMMENT) && !(inlineHints & FURNITURE) && linkLength * 2 < length;
      return isPlain && !chosen[index] && !isFurniture.get(region);
    };
    // A short remark is known by standing where longer ones do.
    for (let index = section.firstBlock; index < section.endBlock; index++) {
      if (blocks[index].prose > 0 && isText(index)) textPaths.add(blocks[index].region.path);
    }
    for (let index = section.firstBlock; index < section.endBlock; index++) {
      isComment[index] = Number(textPaths.has(blocks[index].region.path) && isText(index));
    }
  }
  return isComment;
}
