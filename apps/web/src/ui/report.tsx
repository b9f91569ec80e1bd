// A Report, laid out. What it says comes from packages/report.
import { VERDICT_WORDS } from "@gridwalk/judge";
import { capitalised, type Note } from "@gridwalk/problem";
import { REPORT_WORDS, type Report, sentenceOf, summaryOf } from "@gridwalk/report";
import type { ComponentChildren, JSX } from "preact";
import type { Judged, NoVerdict, Outputs, Request } from "../judge/result.js";
import { commandFor } from "./drafts.js";
import type { Finished } from "./judging.js";
import { Excerpt, saveFile } from "./parts.js";
import { useLook } from "./words.js";

/** A browser that is slower than a judge by less than this is not worth a remark. */
const NOTABLE_PACE = 1.15;

interface Lines {
  /** Shows a line in the editor. */
  onLine(line: number): void;
}

interface ResultProps extends Finished, Lines {
  /** What the page adds below the heading, and below the counterexample. */
  readonly remarks?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function ResultView(props: ResultProps): JSX.Element {
  const { words } = useLook();
  const { request, result } = props;
  const tone = result.is !== "judged" ? "unsure" : result.report.verdict === "AC" ? "good" : "bad";
  return (
    <section
      class={`result ${tone}`}
      aria-label={request.input === undefined ? words.report : words.result}
      tabIndex={-1}
    >
      {result.is === "judged" ? (
        <Verdict {...props} result={result} />
      ) : (
        <Withheld {...props} result={result} />
      )}
    </section>
  );
}

function Verdict({
  request,
  result,
  remarks,
  children,
  onLine,
}: ResultProps & { readonly result: Judged }): JSX.Element {
  const { words, language } = useLook();
  const { report, rechecked, passed, pace } = result;
  const { verdict, notes, warnings, counterexample } = report;
  const titles = REPORT_WORDS[language];
  const isSuite = request.input === undefined;
  const outputs = counterexample ?? passed;
  return (
    <>
      <header>
        <h2>
          <b>{verdict}</b>{" "}
          {passed ? words.sameOutput : capitalised(VERDICT_WORDS[verdict][language])}
        </h2>
        {verdict !== "CE" && isSuite && <p class="aside">{summaryOf(report)[language]}</p>}
      </header>
      {remarks}
      {rechecked && <p>{rechecked === "AC" ? words.mended : words.stillFails}</p>}
      <Notes notes={notes} onLine={onLine} />
      {outputs && (
        <div class="trio">
          {isSuite && counterexample && (
            <Excerpt title={words.counterexample} text={counterexample.input} />
          )}
          <OutputPair outputs={outputs} verdict={verdict} />
        </div>
      )}
      {counterexample?.argument && (
        <Excerpt title={titles.asArgument(titles.input)} text={counterexample.argument} />
      )}
      {counterexample?.smaller && (
        <Excerpt
          title={titles.smallerInput}
          text={counterexample.smaller.argument ?? counterexample.smaller.input}
        />
      )}
      {outputs?.errors.trim() && (
        <Excerpt title={titles.errors} text={outputs.errors.slice(-10_000)} />
      )}
      <Cause report={report} onLine={onLine} />
      {warnings.length > 0 && (
        <div class="notice">
          <b>{capitalised(titles.warning)}</b>
          <Notes notes={warnings} onLine={onLine} />
        </div>
      )}
      {children}
      {verdict !== "CE" && isSuite && (
        <p class="aside">
          {words.notChecked} {request.language.startsWith("c") && words.notCheckedNative}{" "}
          {pace > NOTABLE_PACE && words.scaled(pace.toFixed(1))}
        </p>
      )}
    </>
  );
}

function OutputPair({
  outputs,
  verdict,
}: {
  readonly outputs: Outputs;
  readonly verdict: Report["verdict"];
}): JSX.Element {
  const titles = REPORT_WORDS[useLook().language];
  const shared = { empty: titles.nothing, showsLineEnds: verdict === "PE" };
  return (
    <>
      <Excerpt {...shared} title={titles.expected} text={outputs.expected} tone="good" />
      <Excerpt
        {...shared}
        title={titles.actual}
        text={outputs.actual}
        tone={verdict === "AC" ? "good" : "bad"}
      />
    </>
  );
}

/** The facts first, and then the name as their usual cause. */
function Cause({
  report: { evidence, mistake, hint },
  onLine,
}: Lines & { readonly report: Report }): JSX.Element {
  const { language } = useLook();
  const titles = REPORT_WORDS[language];
  const advice = mistake ?? hint;
  return (
    <>
      {evidence.length > 0 && (
        <div>
          <h3>{titles.evidence}</h3>
          <Notes notes={evidence} onLine={onLine} isList />
        </div>
      )}
      {advice && (
        <div class="cause">
          <h3>
            {mistake ? (
              <>
                {titles.mistake}: <code>{mistake.id}</code>
              </>
            ) : (
              titles.hint
            )}
          </h3>
          <p>{sentenceOf(advice, language)}</p>
        </div>
      )}
    </>
  );
}

function Notes({
  notes,
  onLine,
  isList,
}: Lines & { readonly notes: readonly Note[]; readonly isList?: true }): JSX.Element | null {
  const { words, language } = useLook();
  if (notes.length === 0) return null;
  return (
    <ul class={isList ? "notes listed" : "notes"}>
      {notes.map((note) => (
        <li key={note.en + note.line}>
          {note.line && (
            <button type="button" class="line" onClick={() => onLine(note.line!)}>
              {words.line(note.line)}
            </button>
          )}
          {note.code === "compiler" ? (
            <pre>{note.en.slice(0, 10_000)}</pre>
          ) : (
            sentenceOf(note, language)
          )}
          {note.quote && <pre>{note.quote}</pre>}
        </li>
      ))}
    </ul>
  );
}

function Withheld({
  request,
  result,
  remarks,
  onLine,
}: ResultProps & { readonly result: NoVerdict }): JSX.Element {
  const { words } = useLook();
  return (
    <>
      <header>
        <h2>{words.noVerdict[result.is]}</h2>
      </header>
      {remarks}
      {result.is === "failed" && <p>{words.failed}</p>}
      <Notes notes={result.notes} onLine={onLine} />
      {result.input && request.input === undefined && (
        <Excerpt title={words.doubtfulInput} text={result.input} />
      )}
      {result.is === "undecided" && <Command request={request} />}
    </>
  );
}

function Command({
  request: { problem, language, path, text },
}: {
  readonly request: Request;
}): JSX.Element {
  const { words } = useLook();
  const install = `${REPOSITORY && `git clone ${REPOSITORY} gridwalk\ncd gridwalk\n`}npm install -g --install-links .`;
  return (
    <div class="command">
      <p>{words.settle}</p>
      <Excerpt title={words.terminal} text={commandFor(problem, language)}>
        <button type="button" class="link" onClick={() => saveFile(path, text)}>
          {words.saveAs(path)}
        </button>
      </Excerpt>
      <details>
        <summary>{words.howToInstall}</summary>
        <p>{words.install}</p>
        <Excerpt title={words.terminal} text={install} />
      </details>
    </div>
  );
}
