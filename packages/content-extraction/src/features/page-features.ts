import type { Evidence } from "./evidence.js";

/** The page as a whole, in a few coarse steps, so that the trees cannot tell one training page from another by them. */
export enum PageFeature {
  // In the order of `PAGE_TYPES`.
  IsArticle,
  IsForum,
  IsProduct,
  IsCollection,
  IsListing,
  IsDocumentation,
  IsService,
  DeclaredBrevity,
  Brevity,
  ContainerBrevity,
  ContainerShareOfProse,
  CodeShare,
  Count,
}

const STEPS = 6;

export function describePage({ survey, scores: { types }, prose, withCode }: Evidence): Float32Array {
  const { container, declaredText, page } = survey;
  const row = new Float32Array(PageFeature.Count);
  for (let type = 0; type < types.length; type++) row[PageFeature.IsArticle + type] = Math.round(types[type] * STEPS);
  row[PageFeature.DeclaredBrevity] = Math.clz32(declaredText.size) >> 1;
  row[PageFeature.Brevity] = Math.clz32(prose.all);
  row[PageFeature.ContainerBrevity] = Math.clz32(container.prose);
  row[PageFeature.ContainerShareOfProse] = Math.round((container.prose / (prose.all + 1)) * STEPS);
  row[PageFeature.CodeShare] = Math.min(3, Math.ceil((withCode.all / page.blocks.length) * STEPS * 2));
  return row;
}

export function writePage({ pageRow }: Evidence, row: Float32Array, at: number): number {
  for (let feature = 0; feature < PageFeature.Count; feature++) row[at + feature] = pageRow[feature];
  return at + PageFeature.Count;
}
