import type { Problem } from "@gridwalk/problem";
import { REPORT_WORDS } from "@gridwalk/report";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { desk } from "../judge/client.js";
import { useLoaded } from "./lazy.js";
import { Excerpt, Waiting } from "./parts.js";
import { read, write } from "./store.js";
import { useLook } from "./words.js";

interface OwnInputProps {
  readonly problem: Problem;
  readonly isBusy: boolean;
  onRun(input: string): void;
  /** What came of that. */
  readonly children: ComponentChildren;
  playerOf(input: string): JSX.Element;
}

export function OwnInput({
  problem,
  isBusy,
  onRun,
  children,
  playerOf,
}: OwnInputProps): JSX.Element {
  const { words } = useLook();
  const input = read(`input:${problem.name}`) ?? problem.samples[0]!;
  const [solving, setSolving] = useState<string>();
  return (
    <section class="panel own" id="own-input" aria-labelledby="own-title">
      <h2 id="own-title">{words.ownInput}</h2>
      <p class="aside">{words.ownInputNote}</p>
      <textarea
        aria-labelledby="own-title"
        rows={6}
        wrap="off"
        spellcheck={false}
        value={input}
        onInput={({ currentTarget }) => write(`input:${problem.name}`, currentTarget.value)}
      />
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => onRun(input)}>
          {words.run}
        </button>
        <button type="button" onClick={() => setSolving(input)}>
          {words.solve}
        </button>
      </div>
      {children}
      {solving === input && (
        <Solution key={input} problem={problem.name} input={input} playerOf={playerOf} />
      )}
    </section>
  );
}

function Solution({
  problem,
  input,
  playerOf,
}: Pick<OwnInputProps, "playerOf"> & Record<"problem" | "input", string>): JSX.Element {
  const { language } = useLook();
  const { value, state } = useLoaded(() => desk.use((api) => api.solve(problem, input)), []);
  if (!value) return <Waiting state={state} />;
  return (
    <>
      {value.note && (
        <p class="notice" role="alert">
          {value.note[language]}
        </p>
      )}
      {value.output !== undefined && (
        <>
          <Excerpt title={REPORT_WORDS[language].expected} text={value.output} tone="good" />
          {playerOf(input)}
        </>
      )}
    </>
  );
}
