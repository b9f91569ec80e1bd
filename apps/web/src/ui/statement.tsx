import { type Entry, LEVEL_NAMES } from "@gridwalk/catalogue";
import type { CallDescription } from "@gridwalk/languages";
import { capitalised, isLaidOut, type Problem, paragraphsOf, samplesOf } from "@gridwalk/problem";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PROGRAM_LANGUAGES } from "./drafts.js";
import { useLoaded } from "./lazy.js";
import { Excerpt, Status } from "./parts.js";
import { useLook } from "./words.js";

interface StatementProps {
  readonly entry: Entry;
  readonly problem: Problem;
  /** Set where the problem asks for a function. */
  readonly call: CallDescription | undefined;
  onTry(input: string): void;
  onSkip(): void;
}

export function Statement({ entry, problem, call, onTry, onSkip }: StatementProps): JSX.Element {
  const { words, language } = useLook();
  const { title, statement, input } = problem.words(language);
  const samples = useMemo(() => samplesOf(problem), [problem]);
  const picture = useLoaded(
    async () => (await import("./picture.js")).samplePicture(entry, problem, language),
    [language],
  ).value;
  return (
    <article class="statement">
      <a class="back" href="#/">
        ← {words.allProblems}
      </a>
      <h1>{title}</h1>
      <p class="facts">
        <span class={`level ${entry.level}`}>
          {capitalised(LEVEL_NAMES[entry.level][language])}
        </span>
        <span>{words.after(entry.judge)}</span>
        <span>{words.limits(problem.limits.seconds, problem.limits.megabytes)}</span>
        <Status entry={entry} />
      </p>
      <button type="button" class="link narrow-only" onClick={onSkip}>
        {words.toEditor} ↓
      </button>
      <h2>{words.statement}</h2>
      <Paragraphs text={statement} />
      {call && (
        <>
          <p class="notice">{call.opening}</p>
          <Excerpt
            title={words.examples}
            text={call.examples.map((each) => `${each.call}\n→ ${each.result}`).join("\n")}
          />
        </>
      )}
      <h2>{words.inputFormat}</h2>
      {call && <p>{call.otherwise}</p>}
      <Paragraphs text={input.opening} />
      <ul>
        {input.lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Paragraphs text={input.promises.join(" ")} />
      {samples.map(({ input, output }, index) => (
        <div key={input}>
          <div class="pair">
            <Excerpt title={words.sampleInput(index + 1)} text={input}>
              <button type="button" class="link" onClick={() => onTry(input)}>
                {words.tryIt}
              </button>
            </Excerpt>
            <Excerpt title={words.sampleOutput(index + 1)} text={output} />
          </div>
          {picture?.sample === index && (
            <img class="picture" src={picture.src} alt={words.samplePicture(index + 1)} />
          )}
        </div>
      ))}
      <details>
        <summary>{words.solutions}</summary>
        <p class="aside">{words.solutionsNote}</p>
        <p>
          {words.teaches}: {entry.teaches[language]}
        </p>
        {(["python", "cpp"] as const).map((each) => (
          <Excerpt key={each} title={PROGRAM_LANGUAGES[each].name} text={entry.solutions[each]} />
        ))}
      </details>
    </article>
  );
}

function Paragraphs({ text }: { readonly text: string }): JSX.Element {
  const paragraphs = paragraphsOf(text).filter(Boolean);
  return (
    <>
      {paragraphs.map((paragraph) =>
        /^[-*] /.test(paragraph) ? (
          <ul key={paragraph}>
            {paragraph.split(/^[-*] /m).map((item) => item && <li key={item}>{item}</li>)}
          </ul>
        ) : (
          <p key={paragraph} class={isLaidOut(paragraph) ? "laid-out" : ""}>
            {paragraph}
          </p>
        ),
      )}
    </>
  );
}
