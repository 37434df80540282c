import type { Evidence } from "./evidence.js";

/** How likely the page is to be of each of `PAGE_TYPES`, in their order. */
export enum TypeFeature {
  IsArticle,
  IsForum,
  IsProduct,
  IsCollection,
  IsListing,
  IsDocumentation,
  IsService,
  Count,
}

/** The page's proportions. */
export enum PageFeature {
  Brevity,
  ContainerBrevity,
  ContainerShareOfProse,
  CodeShare,
  Count,
}

/** These features have a few coarse steps, so that the trees cannot tell one training page from another by them. */
const STEPS = 6;

export function describePage({ survey, prose, withCode }: Evidence): Float32Array {
  const { container, page } = survey;
  const row = new Float32Array(PageFeature.Count);
  row[PageFeature.Brevity] = Math.clz32(prose.all);
  row[PageFeature.ContainerBrevity] = Math.clz32(container.prose);
  row[PageFeature.ContainerShareOfProse] = Math.round((container.prose / (prose.all + 1)) * STEPS);
  row[PageFeature.CodeShare] = Math.min(3, Math.ceil((withCode.all / page.blocks.length) * STEPS * 2));
  return row;
}

export function describeType({ scores }: Evidence): Float32Array {
  return scores.types.map((chance) => Math.round(chance * STEPS));
}

export function writeType({ typeRow }: Evidence, row: Float32Array, at: number): number {
  for (let feature = 0; feature < TypeFeature.Count; feature++) row[at + feature] = typeRow[feature];
  return at + TypeFeature.Count;
}

export function writePage({ pageRow }: Evidence, row: Float32Array, at: number): number {
  for (let feature = 0; feature < PageFeature.Count; feature++) row[at + feature] = pageRow[feature];
  return at + PageFeature.Count;
}
