import type { EditorView } from "@codemirror/view";
import { CATALOGUE, type Entry, problemOf } from "@gridwalk/catalogue";
import type { Language, Note, Problem } from "@gridwalk/problem";
import { notesOnLines, pageFailureOf, REPORT_WORDS, sentenceOf } from "@gridwalk/report";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { desk, warmUp } from "../judge/client.js";
import type { ProgramLanguage, Request, Result } from "../judge/result.js";
import { languageFor, PROGRAM_LANGUAGES, replaceDraft, saveDraft } from "./drafts.js";
import { Editor, goToLine, type Mark } from "./editor.js";
import { type Finished, type Place, ProgressLine, useJudging } from "./judging.js";
import { useLoaded } from "./lazy.js";
import { OwnInput } from "./own-input.js";
import { Waiting } from "./parts.js";
import { Player } from "./player.js";
import { ResultView } from "./report.js";
import { Statement } from "./statement.js";
import { read, useStore, write } from "./store.js";
import { Toolbar } from "./toolbar.js";
import { useLook } from "./words.js";

/** A longer counterexample would take the drafts' room, so it is kept only as long as the page. */
const MOST_STORED = 20_000;

/** No program is so long. */
const MOST_FILE_BYTES = 1_000_000;

interface PageProps {
  readonly entry: Entry;
  readonly wantsExample: { current: boolean };
}

export function ProblemPage({ entry, wantsExample }: PageProps): JSX.Element {
  const { language } = useLook();
  const problem = useMemo(() => problemOf(entry), []);
  const forms = useLoaded(async () => problem.function && import("./function-form.js"), []);
  const starters = useMemo(() => forms.value?.startersOf(problem) ?? {}, [forms]);
  useEffect(() => {
    document.title = `${problem.words(language).title} (${entry.judge}) | gridwalk`;
  }, [language]);
  const focus = (selector: string): void => {
    const element = document.querySelector<HTMLElement>(selector);
    element?.closest(".panel")?.scrollIntoView({ block: "nearest" });
    element?.focus({ preventScroll: true });
  };
  const tryInput = (input: string): void => {
    write(`input:${problem.name}`, input);
    focus("#own-input textarea");
  };
  return (
    <div class="problem" data-problem={problem.name}>
      <Statement
        entry={entry}
        problem={problem}
        call={forms.value?.describeCall(problem, language)}
        onTry={tryInput}
        onSkip={() => focus(".cm-content")}
      />
      {forms.state === "loaded" ? (
        <Bench {...{ entry, problem, wantsExample }} starters={starters} />
      ) : (
        <Waiting state={forms.state} />
      )}
    </div>
  );
}

interface BenchProps extends PageProps {
  readonly problem: Problem;
  readonly starters: Partial<Record<ProgramLanguage, string>>;
}

/** The editor, and all that comes of running its program. */
function Bench({ entry, problem, starters, wantsExample }: BenchProps): JSX.Element {
  useStore();
  const { words, language: spoken } = useLook();
  const { name } = problem;
  const judging = useJudging();
  const isBusy = judging.running !== undefined;
  const view = useRef<EditorView>(null);
  const lastCounterexample = useRef(read(`counterexample:${name}`));
  const [fileTrouble, setFileTrouble] = useState<string>();
  const [latest, setLatest] = useState<Finished>();

  // Read at each use, since a click may come before the page is drawn again.
  const draft = (): Omit<Request, "input"> => {
    const language = languageFor(name);
    const text = read(`draft:${name}:${language}`) ?? starters[language] ?? "";
    return { problem: name, language, text, path: PROGRAM_LANGUAGES[language].path };
  };
  const { language, text } = draft();
  const marks = useMemo(
    () =>
      latest?.request.language === language && latest.request.text === text
        ? marksOf(latest.result, spoken)
        : [],
    [latest, language, spoken],
  );

  const run = async (place: Place, more: Partial<Request>): Promise<Result> => {
    const request = { ...draft(), ...more };
    setLatest(undefined);
    const result = await judging.start(place, request);
    setLatest({ request, result });
    return result;
  };
  const judge = async (): Promise<void> => {
    judging.clear("counterexample");
    const result = await run("suite", { recheck: lastCounterexample.current });
    // A program that does not compile has mended nothing.
    if (result.is !== "judged" || result.report.verdict === "CE") return;
    const input = result.report.counterexample?.input;
    lastCounterexample.current = input;
    write(`counterexample:${name}`, input && input.length <= MOST_STORED ? input : undefined);
    if (read(`status:${name}`) !== "solved") write(`status:${name}`, input ? "tried" : "solved");
  };
  const openFile = async (file: File): Promise<void> => {
    try {
      const found = file.size < MOST_FILE_BYTES && (await desk.use((api) => api.read(file)));
      setFileTrouble(found ? undefined : words.noProgramIn(file.name));
      if (found) replaceDraft(name, found.language, found.text, file.name);
    } catch {
      setFileTrouble(words.notLoaded);
    }
  };
  const edit = (typed: string): void => {
    saveDraft(name, language, typed);
    warmUp(name);
  };
  useEffect(() => {
    if (wantsExample.current) judge();
    wantsExample.current = false;
  }, []);

  // The report is brought into view and given the focus, unless the learner is writing.
  const report = judging.finished.suite;
  const reportBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = reportBox.current!;
    if (isBusy) return box.scrollIntoView({ block: "nearest" });
    const section = box.querySelector("section");
    if (
      !section ||
      document.activeElement?.matches("textarea") ||
      typeof report !== "object" ||
      report.request.text !== text
    )
      return;
    if (section.getBoundingClientRect().top > innerHeight / 2)
      box.previousElementSibling!.querySelector(".actions")!.scrollIntoView();
    if (!view.current!.hasFocus) section.focus({ preventScroll: true });
  }, [report, judging.running?.place === "suite"]);

  const playerOf = (
    place: Place,
    input: string,
    more: Pick<Parameters<typeof Player>[0], "failure"> = {},
  ): JSX.Element => (
    <Player
      {...more}
      problem={name}
      input={input}
      isBusy={isBusy}
      onRun={(input) => run(place, { input })}
    >
      {shownAt(place)}
    </Player>
  );
  const sequelOf = (result: Result): JSX.Element | undefined => {
    if (result.is !== "judged") return undefined;
    const { counterexample, verdict } = result.report;
    if (verdict === "AC") return <NextProblem entry={entry} />;
    if (!counterexample || counterexample.isOnlyForm) return undefined;
    const [{ cases, shows, failingCase }, titles] = [counterexample, REPORT_WORDS[spoken]];
    return (
      <div>
        <h3>{cases.length > 1 ? titles.inCase(titles[shows], failingCase + 1) : titles[shows]}</h3>
        {playerOf("counterexample", counterexample.input, {
          failure: pageFailureOf(result.report, counterexample, spoken),
        })}
      </div>
    );
  };
  const remarksOn = ({ request, result: { looksLike } }: Finished): JSX.Element => {
    const move = (): void => {
      replaceDraft(name, looksLike!, request.text, request.path);
      judge();
    };
    return (
      <>
        {(request.text !== text || request.language !== language) && (
          <p class="aside">{words.isStale}</p>
        )}
        {looksLike && (
          <p class="notice row">
            {words.looksLike(PROGRAM_LANGUAGES[looksLike].name)}
            <button type="button" onClick={move}>
              {words.switchTo(PROGRAM_LANGUAGES[looksLike].name)}
            </button>
          </p>
        )}
      </>
    );
  };
  function shownAt(place: Place): JSX.Element | undefined {
    const finished = judging.finished[place];
    if (judging.running?.place === place)
      return (
        <ProgressLine
          progress={judging.running.progress}
          onCancel={place === "suite" ? undefined : judging.stop}
        />
      );
    if (finished === "stopped")
      return (
        <p class="aside" role="status">
          {words.stopped}
        </p>
      );
    return (
      finished && (
        <ResultView
          {...finished}
          remarks={remarksOn(finished)}
          onLine={(line) => goToLine(view.current!, line)}
        >
          {place === "suite" && sequelOf(finished.result)}
        </ResultView>
      )
    );
  }

  return (
    <div class="bench">
      <div class="panel desk">
        <Toolbar problem={name} language={language} text={text} onFile={openFile} />
        {fileTrouble && (
          <p class="strip" role="alert">
            {fileTrouble}
          </p>
        )}
        <Editor
          key={language}
          {...{ language, text, marks, view }}
          onChange={edit}
          onFile={openFile}
          onSubmit={() => isBusy || judge()}
        />
        <div class="row actions">
          <button type="button" class="primary large" disabled={isBusy} onClick={judge}>
            {words.judge}
          </button>
          <button type="button" class="large" disabled={!isBusy} onClick={judging.stop}>
            {words.stop}
          </button>
          <small id="editor-keys">{words.keys}</small>
        </div>
      </div>
      <div ref={reportBox} class="report">
        {shownAt("suite")}
      </div>
      <p class="unseen" role="status">
        {latest &&
          (latest.result.is === "judged"
            ? latest.result.report.verdict
            : words.noVerdict[latest.result.is])}
      </p>
      <OwnInput
        problem={problem}
        isBusy={isBusy}
        onRun={(input) => run("input", { input })}
        playerOf={(input) => playerOf("grid", input)}
      >
        {shownAt("input")}
      </OwnInput>
    </div>
  );
}

function marksOf(result: Result, language: Language): Mark[] {
  const warnings: readonly Note[] = result.is === "judged" ? result.report.warnings : [];
  const notes = result.is === "judged" ? notesOnLines(result.report) : result.notes;
  return notes.flatMap((note) => {
    const severity = warnings.some(({ code }) => code === note.code) ? "warning" : "error";
    return note.line
      ? { line: note.line, severity, message: sentenceOf(note, language).slice(0, 500) }
      : [];
  });
}

/** The next problem that is not solved yet. */
function NextProblem({ entry }: { readonly entry: Entry }): JSX.Element | null {
  const { words, language } = useLook();
  const at = CATALOGUE.indexOf(entry);
  const next = [...CATALOGUE.slice(at + 1), ...CATALOGUE.slice(0, at)].find(
    ({ file }) => read(`status:${file.name}`) !== "solved",
  );
  if (!next) return null;
  return (
    <p>
      <a class="button" href={`#/${next.file.name}`}>
        {words.next(next.file.words[language].title)} →
      </a>
    </p>
  );
}
