import {
  Braces,
  LayoutDashboard,
  ListTree,
  type LucideIcon,
  MousePointerClick,
  Newspaper,
  Search,
  Tags,
  Wrench,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import { ArticleView } from "../views/article/article-view.js";
import type { ViewName } from "../workspace/settings.js";

function fetched<Name extends string>(load: () => Promise<Record<Name, ComponentType>>, name: Name): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

/** All but the first are fetched when they are first shown. */
export const VIEWS: Record<ViewName, { name: string; Icon: LucideIcon; View: ComponentType }> = {
  article: { name: "Article", Icon: Newspaper, View: ArticleView },
  data: { name: "Data", Icon: Braces, View: fetched(() => import("../views/page-data-view.js"), "PageDataView") },
  pick: {
    name: "Pick",
    Icon: MousePointerClick,
    View: fetched(() => import("../views/pick/pick-view.js"), "PickView"),
  },
  query: { name: "Query", Icon: Search, View: fetched(() => import("../views/query-view.js"), "QueryView") },
  repairs: { name: "Repairs", Icon: Wrench, View: fetched(() => import("../views/repairs-view.js"), "RepairsView") },
  tree: { name: "Tree", Icon: ListTree, View: fetched(() => import("../views/tree-view.js"), "TreeView") },
  tokens: { name: "Tokens", Icon: Tags, View: fetched(() => import("../views/tokens-view.js"), "TokensView") },
  layout: {
    name: "Layout",
    Icon: LayoutDashboard,
    View: fetched(() => import("../views/layout-view.js"), "LayoutView"),
  },
};
