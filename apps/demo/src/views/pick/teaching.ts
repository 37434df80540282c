import { runErrand } from "../../engine/runner.js";
import type { PickedValue } from "../../tasks/learn.js";
import { complain } from "../../workspace/notices.js";
import { DEFAULT_SETTINGS } from "../../workspace/settings.js";
import { changeSettings, currentWorkspace, replaceWorkspace } from "../../workspace/store.js";
import { withSettings } from "../../workspace/workspace.js";

export function startOver(): void {
  replaceWorkspace(
    withSettings(currentWorkspace(), "pick", DEFAULT_SETTINGS.pick),
    "Removed the fields and their recipe.",
  );
}

/** Learns the recipe for some values, and takes them only if that succeeds. Returns whether it did. */
export async function teach(values: PickedValue[], isList?: boolean): Promise<boolean> {
  if (values.length === 0) {
    startOver();
    return true;
  }
  const { page, settings } = currentWorkspace();
  const { pick } = settings;
  // A recipe without values is from another page, or was typed.
  const isFirst = pick.values.length === 0;
  const { result, failure } = await runErrand("learn", {
    ...(isFirst ? DEFAULT_SETTINGS.pick : pick),
    html: page.text.toString(),
    values,
    isList: isList ?? (isFirst ? null : pick.isList),
  });
  const now = currentWorkspace();
  if (now.page.text !== page.text || now.settings.pick !== pick) {
    complain("The page or the recipe changed meanwhile. Try again.");
    return false;
  }
  const dropped = pick.values.find((value) => !values.includes(value));
  if (failure) complain(`No recipe was learned: ${failure.message}`);
  else if (isFirst && pick.recipe.trim() !== "")
    replaceWorkspace(withSettings(now, "pick", result), "Began a new recipe.");
  else if (dropped) {
    const done = values.length < pick.values.length ? "Removed" : "Replaced";
    replaceWorkspace(withSettings(now, "pick", result), `${done} the field “${dropped.name}”.`);
  } else changeSettings("pick", result);
  return !failure;
}
