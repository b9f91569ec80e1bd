import { rounded } from "./cost.js";
import { blaming } from "./failure.js";
import { type Language, withParticle } from "./language.js";
import type { Layout } from "./layout.js";
import type { Count, ProblemFile, Words } from "./problem-file.js";
import type { Answer } from "./puzzle.js";
import { describeInput, type InputDescription } from "./statement.js";

/** An answer as a person reads it. */
export interface AnswerInWords {
  /** What the judge wants, without the words round it: "12", "-1", "IMPOSSIBLE". A table has "". */
  readonly printed: string;
  /** That with its unit or its meaning: "12 cells", "-1 (some tomato never ripens)". */
  readonly heading: string;
  /** Set where the printed number is not the route's cost: "12 cells, so 11 steps". */
  readonly why: string | undefined;
}

/** Korean for the ids and labels that many problems use. */
const COMMON_KOREAN = new Map(
  Object.entries({
    ...{ floor: "빈칸", wall: "벽", start: "출발점", goal: "도착점", target: "목표", exit: "출구" },
    ...{ heading: "방향", north: "북쪽", east: "동쪽", south: "남쪽", west: "서쪽" },
    ...{ step: "이동", move: "이동", wait: "기다리기", jump: "점프", break: "벽 부수기" },
    ...{ yes: "예", no: "아니요", none: "없음" },
  }),
);

const USUAL = {
  en: {
    cost: "cost #",
    noRoute: "no route",
    unreached: "out of reach",
    table: "a number for each cell",
  },
  ko: { cost: "비용 #", noRoute: "경로 없음", unreached: "갈 수 없는 칸", table: "칸마다 수 하나" },
} as const;

/** What a wording needs of its `Problem`. */
interface Worded {
  readonly name: string;
  readonly layout: Layout;
  readonly origin: { readonly path: string };
  label(field: string, value: number): string | undefined;
  printed(answer: number | null): string;
}

/** The sorts of thing that have a word for each id. */
export type Sort = "cell" | "place" | "number" | "field" | "action";

type Group = "cells" | "places" | "numbers" | "fields" | "actions";

/**
 * A problem's words in one language. A word that is missing comes from the other language, or else
 * is the id. They are the author's text, and may hold any character.
 */
export class Wording {
  readonly language: Language;
  readonly title: string;
  readonly statement: string;
  /** What it means here that there is no route. */
  readonly noRoute: string;
  /** What to call a cell that the search never reaches. */
  readonly unreached: string;
  /** Set if a route ends with one more step, off the grid. */
  readonly stepOff: string | undefined;
  /** Whether the file says what a cost counts. If not, `cost` gives "cost 3". */
  readonly hasUnit: boolean;
  readonly #problem: Worded;
  /** The file's words, in the order in which they are tried. */
  readonly #sources: readonly Words[];

  constructor(
    problem: Worded,
    { words = {}, statement }: Pick<ProblemFile, "words" | "statement">,
    language: Language,
  ) {
    this.language = language;
    this.#problem = problem;
    const [own, other] = [words[language], words[language === "en" ? "ko" : "en"]];
    // Ids are English, so a file that has any English needs no Korean word in their place.
    const idsServe = language === "en" && (own ?? statement) !== undefined;
    this.#sources = [own, idsServe ? undefined : other].filter((each) => each !== undefined);
    this.title = this.#given("title") ?? problem.name;
    this.statement = (own?.statement ?? statement ?? other!.statement!).trim();
    this.noRoute = this.#given("noRoute") ?? USUAL[language].noRoute;
    this.unreached = this.#given("unreached") ?? USUAL[language].unreached;
    this.stepOff = this.#given("stepOff") ?? other?.stepOff;
    this.hasUnit = this.#given("cost") !== undefined;
  }

  /** The Input section. One that the author wrote is all `opening`, and may have several paragraphs. */
  get input(): InputDescription {
    const opening = this.#given("input")?.trim();
    return opening
      ? { opening, lines: [], promises: [] }
      : describeInput(this.#problem.layout, this);
  }

  /** A kind of cell, by its name in the layout. */
  cell(name: string): string {
    return this.#noun(name, "cells");
  }

  /** One place of that name, or the hazard. */
  place(name: string): string {
    return this.#noun(name, "places");
  }

  /** One of the input's numbers, such as `k`. */
  number(name: string): string {
    return this.#noun(name, "numbers");
  }

  /** A field of the state, or a piece, which is called after its place. */
  field(name: string): string {
    return this.#noun(name, "fields", "places");
  }

  action(name: string): string {
    const isOurs = name === "start" && this.language === "ko";
    return this.#lookUp(name, "actions") ?? (isOurs ? "출발" : this.#common(name));
  }

  /** A value of a field. One that has no word is its number. */
  value(field: string, value: number): string {
    const labels = this.#sources.map(({ values }) => values?.[field]).find(Boolean);
    const word = this.#run(`values.${field}`, () =>
      typeof labels === "function" ? labels(value) : labels?.[value],
    );
    return `${word ?? this.#common(this.#problem.label(field, value) ?? `${value}`)}`;
  }

  /** A cost in the problem's unit: "11 steps", "거울 2개". */
  cost(cost: number): string {
    return counting(this.#given("cost") ?? USUAL[this.language].cost, rounded(cost));
  }

  /** How a route of this cost arrives: "with 2 mirrors", "3초 만에". */
  spent(cost: number): string {
    const own = this.#sources.find((words) => words.cost)?.spent;
    if (own) return counting(own, rounded(cost));
    if (this.language === "ko") {
      const paid = this.cost(cost);
      return this.hasUnit ? `${withParticle(paid, "을")} 쓰고` : withParticle(paid, "으로");
    }
    return this.hasUnit ? `with ${this.cost(cost)}` : `at cost ${rounded(cost)}`;
  }

  answer(answer: Answer): AnswerInWords {
    const unit = this.#given("answer");
    if (typeof answer === "string") {
      const heading = unit ? counting(unit, "") : USUAL[this.language].table;
      return { printed: "", heading, why: undefined };
    }
    const printed = this.#problem.printed(answer);
    if (answer === null)
      return { printed, heading: `${printed} (${this.noRoute})`, why: undefined };
    const isCost = printed === `${answer}`;
    const count = Number.isNaN(Number(printed)) ? undefined : unit;
    const heading = counting(count ?? (isCost ? this.#given("cost") : undefined) ?? "#", printed);
    return { printed, heading, why: isCost ? undefined : this.#why(heading, answer) };
  }

  #why(heading: string, cost: number): string {
    const why = this.#given("why");
    if (why) return this.#run("why", () => `${why(cost)}`);
    return `${heading}, ${this.language === "ko" ? "즉" : "so"} ${this.cost(cost)}`;
  }

  #given<Key extends keyof Words>(key: Key): Words[Key] | undefined {
    return this.#sources.find((words) => words[key] !== undefined)?.[key];
  }

  #noun(name: string, ...groups: Group[]): string {
    return this.#lookUp(name, ...groups) ?? this.#common(name);
  }

  #lookUp(name: string, ...groups: Group[]): string | undefined {
    const tables = this.#sources.flatMap((words) => groups.map((group) => words[group] ?? {}));
    return tables.find((table) => Object.hasOwn(table, name))?.[name];
  }

  #common(id: string): string {
    return (this.language === "ko" ? COMMON_KOREAN.get(id) : undefined) ?? id;
  }

  #run<T>(field: string, run: () => T): T {
    return blaming(this.#problem.origin.path, `words.${this.language}.${field}`, run);
  }
}

function counting(count: Count, number: number | string): string {
  const form = typeof count === "string" ? count : count[`${number}` === "1" ? 0 : 1];
  return form.replaceAll("#", () => `${number}`);
}
