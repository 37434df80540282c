import { Braces, LayoutDashboard, ListTree, type LucideIcon, Newspaper, Search, Tags, Wrench } from "lucide-react";

export const VIEWS = {
  article: { name: "Article", Icon: Newspaper },
  query: { name: "Query", Icon: Search },
  repairs: { name: "Repairs", Icon: Wrench },
  tree: { name: "Tree", Icon: ListTree },
  tokens: { name: "Tokens", Icon: Tags },
  data: { name: "Data", Icon: Braces },
  layout: { name: "Layout", Icon: LayoutDashboard },
} satisfies Record<string, { name: string; Icon: LucideIcon }>;

export type ViewName = keyof typeof VIEWS;
