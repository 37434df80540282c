/** Why a block was kept or dropped, where a rule decided and not its score. */
export const enum Rule {
  None,
  Headline,
  Advertisement,
  SideColumn,
  SiteWide,
  Comment,
  Duplicate,
  EmptySection,
  DroppedTable,
  KeptTable,
  SectionHeading,
  OnlyText,
  LegalNotice,
  Reply,
}
