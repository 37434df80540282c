import type { Text } from "@codemirror/state";
import { useCallback, useEffect, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { copyText } from "../parts/exports.js";
import { complain } from "../parts/notices.js";
import type { Queries } from "../views/query-view.js";
import { LinkError, readFragment, writeFragment } from "./link.js";
import { SAMPLES, type Sample } from "./samples.js";
import type { ViewName } from "./views.js";

/** Where the editor's text came from. */
export interface Origin {
  /** The text as it was loaded. Once the editor holds another, it has been edited. */
  text: Text;
  name: string;
  sample?: Sample;
  file?: { file: File; encoding: string };
}

export interface Workspace {
  origin?: Origin;
  view: ViewName;
  queries: Queries;
  setView(view: ViewName): void;
  changeQueries(change: Partial<Queries>): void;
  load(html: string, origin: Omit<Origin, "text">): void;
  loadSample(sample: Sample): void;
  copyLink(): void;
}

function reportingLinkErrors<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    complain(error.message);
    return null;
  }
}

export function useWorkspace(): Workspace {
  const [origin, setOrigin] = useState<Origin>();
  const [view, setView] = useState<ViewName>("article");
  const [queries, setQueries] = useState(SAMPLES[0].queries);

  const load: Workspace["load"] = useCallback((html, from) => {
    sourceEditor.replace(html);
    setOrigin({ ...from, text: sourceEditor.text() });
  }, []);

  useEffect(() => {
    const followLink = (): boolean => {
      const example = reportingLinkErrors(() => readFragment(location.hash.slice(1)));
      if (!example) return false;
      load(example.html, { name: example.sample?.name ?? "From a link", sample: example.sample });
      setView(example.view);
      setQueries(example.queries);
      return true;
    };
    if (!followLink()) load(SAMPLES[0].html, { name: SAMPLES[0].name, sample: SAMPLES[0] });
    window.addEventListener("hashchange", followLink);
    return () => window.removeEventListener("hashchange", followLink);
  }, [load]);

  const loadSample = (sample: Sample): void => {
    // Someone who went to another view on purpose stays there.
    if (view === "layout" || view === (origin?.sample?.view ?? "article")) setView(sample.view);
    load(sample.html, { name: sample.name, sample });
    setQueries(sample.queries);
  };

  const copyLink = (): void => {
    const text = sourceEditor.text();
    const sample = text === origin?.text ? origin.sample : undefined;
    const fragment = reportingLinkErrors(() => writeFragment({ html: text.toString(), sample, view, queries }));
    if (fragment === null) return;
    history.replaceState(null, "", `#${fragment}`);
    void copyText(
      location.href,
      "Link copied. The example is in the link itself; nothing was uploaded.",
      "The browser did not allow copying. The link is in the address bar.",
    );
  };

  const changeQueries = (change: Partial<Queries>): void => setQueries((old) => ({ ...old, ...change }));
  return { origin, view, queries, setView, changeQueries, load, loadSample, copyLink };
}
