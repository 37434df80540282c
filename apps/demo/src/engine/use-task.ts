import type { Text } from "@codemirror/state";
import { useEffect, useRef, useState } from "react";
import type { Failure, InputOf, Outcome, ResultOf, TaskName } from "./protocol.js";
import { viewRunner } from "./runner.js";

export interface Task<Result> {
  /** While the task is busy, these are still the previous input's. */
  result?: Result;
  failure?: Failure;
  isBusy: boolean;
}

/** A pause in typing is awaited, and a longer one for a page that takes a while even to hand to the worker. */
function delayFor(source: Text | null): number {
  return Math.min(500, 80 + (source?.length ?? 0) / 5000);
}

/** Runs a task again whenever the source or the settings, which must be memoized, change. */
export function useTask<Name extends TaskName>(
  name: Name,
  source: Text | null,
  settings: Omit<InputOf<Name>, "html">,
): Task<ResultOf<Name>> {
  const [done, setDone] = useState<{ source: Text | null; settings: object; outcome: Outcome<ResultOf<Name>> }>();
  const hasRun = useRef(false);
  useEffect(() => {
    const start = async (): Promise<void> => {
      hasRun.current = true;
      const outcome = await viewRunner.run(name, { ...settings, html: source?.toString() } as InputOf<Name>);
      if (outcome) setDone({ source, settings, outcome });
    };
    const timer = setTimeout(start, hasRun.current ? delayFor(source) : 0);
    return () => {
      clearTimeout(timer);
      viewRunner.abandon();
    };
  }, [name, source, settings]);
  return { ...done?.outcome, isBusy: done?.source !== source || done.settings !== settings };
}
