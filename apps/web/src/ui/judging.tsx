import { capitalised } from "@gridwalk/problem";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { judged, stop } from "../judge/client.js";
import type { Progress, Request, Result } from "../judge/result.js";
import { useLook } from "./words.js";

export interface Finished {
  readonly request: Request;
  readonly result: Result;
}

/** Where on the page a run was asked for, and so where its result is shown. */
export type Place = "suite" | "input" | "counterexample" | "grid";

export interface Judging {
  readonly running: { readonly place: Place; readonly progress?: Progress } | undefined;
  readonly finished: Partial<Record<Place, Finished | "stopped">>;
  start(place: Place, request: Request): Promise<Result>;
  clear(place: Place): void;
  stop(): void;
}

/** One run at a time. To leave the problem stops it. */
export function useJudging(): Judging {
  const [running, setRunning] = useState<Judging["running"]>();
  const [finished, setFinished] = useState<Judging["finished"]>({});
  const isBusy = useRef(false);
  const stopIfBusy = (): void => {
    if (isBusy.current) stop();
    isBusy.current = false;
  };
  useEffect(() => stopIfBusy, []);
  const finish = (place: Place, how: Finished | "stopped" | undefined): void =>
    setFinished((before) => ({ ...before, [place]: how }));
  return {
    running,
    finished,
    clear: (place) => finish(place, undefined),
    async start(place, request) {
      stopIfBusy();
      isBusy.current = true;
      finish(place, undefined);
      setRunning({ place });
      const result = await judged(
        request,
        (progress) => isBusy.current && setRunning({ place, progress }),
      );
      isBusy.current = false;
      setRunning(undefined);
      finish(place, { request, result });
      return result;
    },
    stop() {
      stopIfBusy();
      if (running) finish(running.place, "stopped");
      setRunning(undefined);
    },
  };
}

interface ProgressProps {
  readonly progress: Progress | undefined;
  /** Set where the Stop button may be out of view. */
  readonly onCancel: (() => void) | undefined;
}

export function ProgressLine({ progress, onCancel }: ProgressProps): JSX.Element {
  const { words, language } = useLook();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - began) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  const doing = capitalised(progress?.doing[language] ?? words.starting);
  return (
    <div class="progress">
      <span>{doing}…</span>
      <small>
        {words.seconds(seconds)}{" "}
        {onCancel && (
          <button type="button" class="link" onClick={onCancel}>
            {words.cancel}
          </button>
        )}
      </small>
      {progress?.part === undefined ? (
        <progress key="unknown" aria-label={doing} />
      ) : (
        <progress aria-label={doing} value={progress.part} />
      )}
    </div>
  );
}
