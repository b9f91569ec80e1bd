import { CATALOGUE, type Entry, LEVEL_NAMES, LEVELS } from "@gridwalk/catalogue";
import { capitalised, LANGUAGES } from "@gridwalk/problem";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replaceDraft } from "./drafts.js";
import { EXAMPLE } from "./example.js";
import { Status } from "./parts.js";
import { read } from "./store.js";
import { useLook } from "./words.js";

interface HomeProps {
  /** What the address asked for, if that is no problem. */
  readonly unknown: string;
  readonly wantsExample: { current: boolean };
}

export function Home({ unknown, wantsExample }: HomeProps): JSX.Element {
  const { words, language } = useLook();
  const [query, setQuery] = useState("");
  const found = CATALOGUE.filter((entry) => matches(entry, query));
  const solved = CATALOGUE.filter(({ file }) => read(`status:${file.name}`) === "solved").length;
  const showExample = (): void => {
    replaceDraft(EXAMPLE.problem, EXAMPLE.language, EXAMPLE.text, "");
    wantsExample.current = true;
    location.hash = `#/${EXAMPLE.problem}`;
  };
  return (
    <div class="home">
      {unknown && (
        <p class="notice" role="alert">
          {words.noSuchProblem(unknown)}
        </p>
      )}
      <section class="hero">
        <div>
          <h1>
            {words.headline[0]} <em>{words.headline[1]}</em>
          </h1>
          <p>{words.pitch}</p>
          <div class="row">
            <button type="button" class="primary large" onClick={showExample}>
              {words.seeExample}
            </button>
            <a class="button large" href={`#/${CATALOGUE[0]!.file.name}`}>
              {words.startFirst}
            </a>
          </div>
          <ul class="promises">
            {words.promises.map((promise) => (
              <li key={promise}>{promise}</li>
            ))}
          </ul>
        </div>
        <Ornament />
      </section>
      <div class="list-head">
        <h2>{words.problems}</h2>
        <span class="score">
          <progress value={solved} max={CATALOGUE.length} aria-hidden="true" />
          {words.solvedOf(solved, CATALOGUE.length)}
        </span>
        <input
          type="search"
          aria-label={words.find}
          placeholder={words.find}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      {found.length === 0 && <p class="waiting">{words.noneFound}</p>}
      {LEVELS.filter((level) => found.some((entry) => entry.level === level)).map((level) => (
        <section key={level}>
          <h3 class={`level ${level}`}>{capitalised(LEVEL_NAMES[level][language])}</h3>
          <ul class="cards">
            {found
              .filter((entry) => entry.level === level)
              .map((entry) => (
                <Card key={entry.file.name} entry={entry} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function matches({ file, judge, teaches }: Entry, query: string): boolean {
  const packed = (text: string): string => text.toLowerCase().replace(/\s/g, "");
  const names = [
    file.name,
    judge,
    ...LANGUAGES.flatMap((language) => [file.words[language].title, teaches[language]]),
  ];
  return names.some((name) =>
    packed(name).includes(
      packed(query.replace("백준", "BOJ").replace("프로그래머스", "Programmers")),
    ),
  );
}

function Card({ entry }: { readonly entry: Entry }): JSX.Element {
  const { language } = useLook();
  const { file, judge, summary, teaches } = entry;
  return (
    <li>
      <a class="card" href={`#/${file.name}`}>
        <span class="card-head">
          <strong>{file.words[language].title}</strong>
          <Status entry={entry} />
          <small>{judge}</small>
        </span>
        <span>{capitalised(summary[language])}</span>
        <span class="teaches">{capitalised(teaches[language])}</span>
      </a>
    </li>
  );
}

const ORNAMENT = ["..#....", ".##.##.", "....#..", "#.#.#.#", "..#...."];

/** A short route, and a longer one that goes astray. */
function Ornament(): JSX.Element {
  return (
    <svg class="ornament" viewBox="-0.6 -0.6 7.2 5.2" aria-hidden="true">
      {ORNAMENT.flatMap((line, row) =>
        [...line].map((cell, col) => (
          <rect
            key={`${row} ${col}`}
            class={cell === "#" ? "wall" : "floor"}
            x={col - 0.46}
            y={row - 0.46}
            width=".92"
            height=".92"
            rx=".14"
          />
        )),
      )}
      <path class="astray" d="M3 2V0H6V2H5V4" />
      <path class="route" d="M0 0V2H3V4H6" pathLength="1" />
      <circle class="start" r=".24" />
      <circle class="goal" cx="6" cy="4" r=".26" />
    </svg>
  );
}
