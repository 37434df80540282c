/** Why a block was kept or dropped, where something other than its own score decided. */
export const enum Rule {
  None,
  Selected,
  Unselected,
  SiteWide,
  Headline,
  Landmark,
  SideColumn,
  Interface,
  InRegion,
  LikeRecords,
  Comment,
  Sequel,
  Duplicate,
  CitedNote,
  Ingredients,
  OnlyText,
}
