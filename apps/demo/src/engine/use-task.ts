import type { Text } from "@codemirror/state";
import { useEffect, useMemo, useRef, useState } from "react";
import type { Failure, Outcome } from "../tasks/failure.js";
import type { InputOf, ResultOf, TaskName } from "./protocol.js";
import { type Runner, viewRunner } from "./runner.js";

export interface Task<Result> {
  /** While the task is busy, these are still the previous input's. */
  result?: Result;
  failure?: Failure;
  /** The text that the result's offsets are in. */
  source: Text | null;
  isBusy: boolean;
  stop(): void;
  runAgain(): void;
}

/** A failure outlasts its input only long enough not to flicker between keys. */
const STALE_FAILURE_MS = 400;

/** A pause in typing is awaited, and a longer one for a page that takes a while even to hand to the worker. */
function delayFor(source: Text | null): number {
  return Math.min(500, 80 + (source?.length ?? 0) / 5000);
}

/** Runs a task again whenever the source or the settings, which must be memoized, change. */
export function useTask<Name extends TaskName>(
  name: Name,
  source: Text | null,
  settings: Omit<InputOf<Name>, "html">,
  runner: Runner = viewRunner,
): Task<ResultOf<Name>> {
  const [attempt, setAttempt] = useState(0);
  const request = useMemo(() => ({ source, settings, attempt }), [source, settings, attempt]);
  const [done, setDone] = useState<{ request: typeof request; outcome: Outcome<ResultOf<Name>> }>();
  const hasRun = useRef(false);
  useEffect(() => {
    const start = async (): Promise<void> => {
      hasRun.current = true;
      const outcome = await runner.run(name, {
        ...request.settings,
        html: request.source?.toString(),
      } as InputOf<Name>);
      if (outcome) setDone({ request, outcome });
    };
    const forgetFailure = (): void =>
      setDone((old) => (old?.request !== request && old?.outcome.failure ? undefined : old));
    const timers = [
      setTimeout(start, hasRun.current ? delayFor(request.source) : 0),
      setTimeout(forgetFailure, STALE_FAILURE_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      runner.abandon();
    };
  }, [name, request, runner]);
  return {
    ...done?.outcome,
    source: done?.request.source ?? null,
    isBusy: done?.request !== request,
    stop: () => runner.stop(),
    runAgain: () => setAttempt(attempt + 1),
  };
}
