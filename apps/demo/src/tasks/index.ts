/** A task's code is fetched when it is first run, so that no view waits for the packages that only others need. */
function from<Module extends Record<Name, (input: never) => unknown>, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): () => Promise<Module[Name]> {
  return async () => (await load())[name];
}

export const TASKS = {
  article: from(() => import("./article.js"), "article"),
  articleFile: from(() => import("./article.js"), "articleFile"),
  data: from(() => import("./data.js"), "data"),
  dataFile: from(() => import("./data.js"), "dataFile"),
  layout: from(() => import("./layout.js"), "layout"),
  learn: from(() => import("./learn.js"), "learn"),
  mendedFile: from(() => import("./repairs.js"), "mendedFile"),
  openFile: from(() => import("./open-file.js"), "openFile"),
  preview: from(() => import("./preview.js"), "preview"),
  query: from(() => import("./query.js"), "query"),
  queryFile: from(() => import("./query.js"), "queryFile"),
  repairs: from(() => import("./repairs.js"), "repairs"),
  snapshotHtml: from(() => import("./layout.js"), "snapshotHtml"),
  tokens: from(() => import("./tokens.js"), "tokens"),
  tree: from(() => import("./tree.js"), "tree"),
};
