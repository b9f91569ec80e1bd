import type { PlayerMessage, ProgramFailure } from "@gridwalk/draw";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { desk } from "../judge/client.js";
import { useLoaded } from "./lazy.js";
import { Waiting } from "./parts.js";
import { useLook } from "./words.js";

interface PlayerProps {
  readonly problem: string;
  readonly input: string;
  readonly failure?: ProgramFailure;
  readonly isBusy: boolean;
  /** Runs the learner's program on the grid as it now stands. */
  onRun(input: string): void;
  /** What came of that. */
  readonly children: ComponentChildren;
}

/** The page that `gridwalk explain` saves, in a frame. */
export function Player({
  problem,
  input,
  failure,
  isBusy,
  onRun,
  children,
}: PlayerProps): JSX.Element {
  const { words, language, scheme } = useLook();
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(560);
  const edited = useRef<string>(undefined);
  const page = useLoaded(() => {
    const shown = edited.current ?? input;
    return desk.use((api) =>
      api.player(problem, shown, language, scheme, shown === input ? failure : undefined),
    );
  }, [language]);
  useLayoutEffect(() => {
    const listen = ({ source, data }: MessageEvent<PlayerMessage>): void => {
      if (source !== frame.current?.contentWindow) return;
      if (data.type === "gridwalk:height") setHeight(data.height);
      if (data.type === "gridwalk:input") edited.current = data.input;
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);
  useEffect(
    () => frame.current?.contentWindow?.postMessage({ type: "gridwalk:scheme", scheme }, "*"),
    [scheme],
  );
  if (page.state !== "loaded") return <Waiting state={page.state} />;
  if (!page.value) return <p class="aside">{words.tooLarge}</p>;
  return (
    <div class="player">
      {/* A frame that got a new page would add a step to the Back button. */}
      <iframe
        key={page.value}
        ref={frame}
        title={words.player}
        sandbox="allow-scripts"
        srcdoc={page.value}
        style={{ height: `${height}px` }}
      />
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => onRun(edited.current ?? input)}>
          {words.runEdited}
        </button>
        <span class="aside">{words.editNote}</span>
      </div>
      {children}
    </div>
  );
}
