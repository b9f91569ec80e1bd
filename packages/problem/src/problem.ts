import { type Cell, InputError, search } from "@gridwalk/grid-core";
import { checkedFile } from "./check/file.js";
import { checkedFunction } from "./check/function.js";
import { checkedLayout } from "./check/layout.js";
import { type CheckedRules, checkedRules } from "./check/rules.js";
import { checkWords, fieldsNamedIn } from "./check/words.js";
import { spend } from "./effort.js";
import { endsOf } from "./ends.js";
import { blaming, ProblemFailure, shown } from "./failure.js";
import {
  complaints,
  inEachLanguage,
  LANGUAGES,
  type Language,
  type Translated,
  verbatim,
} from "./language.js";
import type { Layout } from "./layout.js";
import { type Breach, breachOfLayout } from "./legality.js";
import { inFull } from "./line.js";
import type { GenerateRequest, ProblemFile, SolutionFunction, State } from "./problem-file.js";
import { type Answer, type Case, type Puzzle, sideOf, sizeName } from "./puzzle.js";
import { namingAnswerBelow } from "./read/answer-below.js";
import { readPuzzles } from "./read/forgiving.js";
import { isOneLine } from "./read/one-line.js";
import { argumentsFor } from "./rule-arguments.js";
import { withStartCost } from "./start-cost.js";
import { answerUnder } from "./whole-search.js";
import { type Sort, Wording } from "./wording.js";
import { glyphRowsOf, rowsOf, writeInput } from "./write.js";

/** The largest grid that a message shows whole. */
const SHOWN_SIDE = 50;

const MOST_KNOWN = 100_000;

/** A state on a route, with the action that led to it and the total cost so far. */
export interface Step extends Cell {
  readonly action: string;
  readonly cost: number;
  readonly state: State;
}

/** A faster way to the answers that the rules give. */
export interface TunedSolver {
  /** Its own reader, which takes the inputs that the layout takes, and throws for the rest. */
  parse(input: string | Uint8Array): unknown;
  solve(puzzle: Puzzle): Answer;
  route(puzzle: Puzzle): Iterable<Step> | null;
}

/** Where a problem file came from. */
export interface Origin {
  /** What messages call the file. */
  readonly path: string;
  /** Its code, for a page or an exported package to carry. */
  readonly code: string;
}

/**
 * A checked problem file. All calls into the file's code go through here, so that its faults come
 * out as a Failure that names the file and the field. It runs in a browser too.
 */
export class Problem {
  readonly name: string;
  readonly limits: ProblemFile["limits"];
  readonly layout: Layout;
  readonly samples: readonly string[];
  /** The author's own inputs, which no statement shows. `testsOf` checks and answers them. */
  readonly tests: readonly string[];
  /** Set if a program may be a function named `solution`. */
  readonly function: SolutionFunction | undefined;
  readonly solutionPath: string | undefined;
  readonly origin: Origin;
  readonly #file: ProblemFile<string, Answer>;
  readonly #tuned: TunedSolver | undefined;
  readonly #words: Translated<Wording>;
  /** Each field of the state that the file has words for, after where it has them. */
  readonly #fieldsNamed: readonly (readonly [where: string, field: string])[];
  /** By input. A line has few small cases, which come up again and again, and each may search all of it. */
  readonly #known = new Map<string, Answer>();
  #change: ((rules: CheckedRules, puzzle: Puzzle) => CheckedRules) | undefined;

  /** `exported` is the file's default export, which may be anything. */
  constructor(exported: unknown, origin: Origin, tuned?: (layout: Layout) => TunedSolver) {
    const file = checkedFile(exported, origin.path);
    this.#file = file;
    this.name = file.name;
    this.limits = file.limits;
    this.layout = checkedLayout(file.input, origin.path);
    checkWords(file, this.layout, origin.path);
    this.#fieldsNamed = fieldsNamedIn(file);
    this.#words = inEachLanguage((language) => new Wording(this, file, language));
    const tidy = (input: string): string => `${input.trim()}\n`;
    this.samples = (file.samples ?? []).map(tidy);
    this.tests = (file.tests ?? []).map(tidy);
    this.function = checkedFunction(file.function, this.layout, origin.path);
    this.solutionPath = file.solution;
    this.origin = origin;
    this.#tuned = tuned?.(this.layout);
  }

  /** The title, the statement, and the problem's word for each thing in it. */
  words(language: Language): Wording {
    return this.#words[language];
  }

  /** The problem's word for one thing, in every language. */
  named(sort: Sort, id: string): Translated {
    return inEachLanguage((language) => this.words(language)[sort](id));
  }

  /** The puzzles of an input, however untidy. A fault in it gets the same error from every command. */
  read(input: string | Uint8Array): Generator<Puzzle> {
    return this.#tuned ? namingAnswerBelow(input, this.#read(input)) : this.#read(input);
  }

  *#read(input: string | Uint8Array): Generator<Puzzle> {
    try {
      yield* readPuzzles(this.layout, input, this.function !== undefined, this.#words);
    } catch (error) {
      if (this.#tuned && !(this.layout.spaced && isOneLine(input))) this.#tuned.parse(input);
      throw error;
    }
  }

  /** Whether the file has a generator of its own. */
  get hasGenerator(): boolean {
    return this.#file.generate !== undefined;
  }

  /** A puzzle from the file's own generator. It may be illegal, or of another size. */
  generate(request: GenerateRequest): Puzzle {
    return blaming(this.origin.path, "generate", () => {
      const input: unknown = this.#file.generate!(request);
      if (typeof input !== "string") throw new Error(`expected an input, but got ${shown(input)}`);
      try {
        const puzzles = [...this.read(input)];
        if (puzzles.length !== 1) throw new Error(`expected one case, but got ${puzzles.length}`);
        return puzzles[0]!;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const where = `on line ${error.line} of its input for ${request.rows} by ${request.cols}`;
        throw new Error(`${where}, ${error.message}; ${error.hint}`);
      }
    });
  }

  /** The rules of one puzzle, ready for the engine. `state` is always there. */
  rules(puzzle: Puzzle): CheckedRules {
    const { path } = this.origin;
    spend(puzzle.cells.length);
    const given = argumentsFor(this.layout, puzzle);
    const when = (state?: State): string => this.#occasion(puzzle, state);
    const made = blaming(path, "rules", () => this.#file.rules(...given), when);
    const rules = withStartCost(made, path, (rest) =>
      checkedRules(rest, inFull(this.layout, puzzle), path, when),
    );
    if (this.layout.isLine && rules.answer)
      throw new ProblemFailure(path, "rules.answer", "a line needs rules.goal in its place");
    const stray = this.#fieldsNamed.find(([, field]) => !(field in rules.state));
    if (stray) throw new ProblemFailure(path, stray.join("."), "rules.state has no such field");
    return this.#change?.(rules, puzzle) ?? rules;
  }

  /** The problem as a program with a fault takes it. */
  withRules(change: (rules: CheckedRules, puzzle: Puzzle) => CheckedRules): Problem {
    const other = new Problem(this.#file, this.origin);
    other.#change = change;
    return other;
  }

  solve(puzzle: Puzzle): Answer {
    if (this.#tuned) return this.#tuned.solve(puzzle);
    if (!this.layout.isLine) return this.#search(puzzle);
    const input = this.input([puzzle]);
    if (this.#known.size >= MOST_KNOWN) this.#known.clear();
    if (!this.#known.has(input)) this.#known.set(input, this.#search(puzzle));
    return this.#known.get(input) as Answer;
  }

  #search(puzzle: Puzzle): Answer {
    const rules = this.rules(puzzle);
    const answer = answerUnder(inFull(this.layout, puzzle), rules);
    return answer === 0 && !rules.answer ? (rules.startCost ?? 0) : answer;
  }

  /** A least-cost route, from its start. A move that names no action is a "move". It is
   * empty where the answer comes from the whole search.
   */
  route(puzzle: Puzzle): Iterable<Step> | null {
    if (this.#tuned) return this.#tuned.route(puzzle);
    const rules = this.rules(puzzle);
    if (rules.answer) return [];
    const steps = search(inFull(this.layout, puzzle), rules)?.steps.map((step, index): Step => {
      const { cost, action = index === 0 ? "start" : "move", ...state } = step;
      return {
        row: step.row,
        col: step.col,
        action: String(action),
        cost: cost || (rules.startCost ?? 0),
        state,
      };
    });
    return steps ?? null;
  }

  /**
   * Why the judge would never set this puzzle, if it would not. `anySize` lifts the largest size.
   * A puzzle that a user has `given` may be one that the file's `avoid` keeps out of our own tests.
   */
  breach(puzzle: Puzzle, { anySize = false, given = false } = {}): Breach | undefined {
    const breach = this.#breachOfForm(puzzle, anySize, given);
    if (breach || !this.layout.alwaysRoute || this.solve(puzzle) !== null) return breach;
    return {
      ...complaints(
        ["there is no route", "the judge sets only cases that have one"],
        ["경로가 없습니다", "이 문제에는 경로가 있는 입력만 주어집니다"],
      ),
      cell: endsOf(this.layout, puzzle).goal,
      field: "input.alwaysRoute",
    };
  }

  /** The puzzle with its answer, if the judge could set it. It solves the puzzle once. */
  legalCase(puzzle: Puzzle, { anySize = false } = {}): Case | undefined {
    if (this.#breachOfForm(puzzle, anySize)) return undefined;
    const answer = this.solve(puzzle);
    return answer === null && this.layout.alwaysRoute ? undefined : { puzzle, answer };
  }

  /** Whether the file's own `legal` allows a puzzle, as the rules may take for granted. */
  isLegalForRules(puzzle: Puzzle): boolean {
    return !this.#breachOfLegal(puzzle);
  }

  /** The file that holds these puzzles, in the judge's exact format. */
  input(puzzles: readonly Puzzle[]): string {
    return [...writeInput(this.layout, puzzles, puzzles.length)].join("");
  }

  /** The puzzle as `solution` gets it, ready to paste: `[[1,1],[0,1]]`. It is JSON too. */
  argumentsOf(puzzle: Puzzle): string {
    if (this.function?.rows === "strings") return JSON.stringify(rowsOf(this.layout, puzzle));
    return `[${glyphRowsOf(this.layout, puzzle).map((row) => `[${row}]`)}]`;
  }

  /** The judge's output for these answers, byte for byte. */
  output(answers: readonly Answer[]): string {
    return answers.map((answer, index) => this.formatCase(answer, index)).join("");
  }

  /** The output for the case at this index, from 0. It ends with a line break. */
  formatCase(answer: Answer, index: number): string {
    return blaming(this.origin.path, "output", () => {
      const text = this.#file.output(answer, index + 1);
      if (typeof text !== "string" && !Number.isFinite(text)) {
        throw new Error(`expected text or a number for the cost ${answer}, but got ${shown(text)}`);
      }
      return `${text}`.endsWith("\n") ? `${text}` : `${text}\n`;
    });
  }

  /** The part of a case's output that tells this answer from another: "49" of "time = 49 sec". */
  printed(answer: number | null): string {
    const wordsFor = (each: Answer): string[] => this.formatCase(each, 0).trim().split(/\s+/);
    const own = wordsFor(answer);
    let other: string[] = [];
    try {
      other = wordsFor((answer ?? 0) + 1);
    } catch {
      // The file need not handle an answer that none of its cases has.
    }
    const from = own.findIndex((word, index) => word !== other[index]);
    const to = own.findLastIndex((word, index) => word !== other.at(index - own.length));
    return (from >= 0 && from <= to ? own.slice(from, to + 1) : own).join(" ");
  }

  /** Blank lines may follow the last answer, unless any case shows that they stand between cases. */
  allowsBlankEnd({ answer }: Case): boolean {
    return !this.output([answer, answer]).includes("\n\n");
  }

  /** The file's label for a value of a field, which is the same in every language. It may be any text. */
  label(field: string, value: number): string | undefined {
    const labels = this.#file.labels?.[field];
    const label = blaming(this.origin.path, `labels.${field}`, () =>
      typeof labels === "function" ? labels(value) : labels?.[value],
    );
    return label === undefined ? undefined : String(label);
  }

  /** A fault may show only on a generated case, which the user has never seen. */
  #occasion(puzzle: Puzzle, state?: State): string {
    const fields = Object.entries(state ?? {}).map(([name, value]) => `${name}: ${value}`);
    const where = `\nIt happened${state ? ` at { ${fields.join(", ")} },` : ""} on`;
    if (sideOf(puzzle) > SHOWN_SIDE && !puzzle.isLine)
      return `${where} a grid of ${sizeName(puzzle, " by ")}.`;
    return `${where} this input:\n${this.input([puzzle]).trimEnd()}`;
  }

  #breachOfForm(puzzle: Puzzle, anySize: boolean, given = false): Breach | undefined {
    const breach =
      breachOfLayout(this.layout, puzzle, this.#words, anySize) ?? this.#breachOfLegal(puzzle);
    return breach ?? (given ? undefined : this.#breachOfAvoid(puzzle));
  }

  #breachOfAvoid(puzzle: Puzzle): Breach | undefined {
    if (!this.#file.avoid) return undefined;
    const ask = (): boolean => {
      const result: unknown = this.#file.avoid!(...argumentsFor(this.layout, puzzle));
      if (typeof result === "boolean") return result;
      throw new Error(`expected true or false, but got ${shown(result)}`);
    };
    if (!blaming(this.origin.path, "avoid", ask, () => this.#occasion(puzzle))) return undefined;
    return complaints(
      ['"avoid" keeps this case out of the tests', "it is legal all the same"],
      ['"avoid"가 테스트에서 빼는 케이스입니다', "그래도 올바른 입력입니다"],
    );
  }

  #breachOfLegal(puzzle: Puzzle): Breach | undefined {
    if (!this.#file.legal) return undefined;
    const given = argumentsFor(this.layout, puzzle);
    const ask = (): boolean | Translated => {
      const result = this.#file.legal!(...given);
      if (typeof result === "boolean") return result;
      if (typeof result === "string") return result !== "" && verbatim(result);
      if (LANGUAGES.every((language) => typeof result?.[language] === "string")) return result;
      throw new Error(`expected true, false or a reason, but got ${shown(result)}`);
    };
    const verdict = blaming(this.origin.path, "legal", ask, () => this.#occasion(puzzle));
    if (verdict === true) return undefined;
    const { en, ko } = verdict || {
      en: "the problem does not allow this case",
      ko: "문제에서 허용하지 않는 케이스입니다",
    };
    const words = complaints(
      [en, "see the statement for what the judge may set"],
      [ko, "어떤 입력이 주어지는지 문제를 확인하세요"],
    );
    return { ...words, field: "legal" };
  }
}
