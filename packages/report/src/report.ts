import type { Diagnosis, Explanation } from "@gridwalk/diagnosis";
import type { Cell } from "@gridwalk/grid-core";
import type { Peak, Tally, Trial, Verdict } from "@gridwalk/judge";
import { type Case, type Note, type Problem, sameCell } from "@gridwalk/problem";

/**
 * All that is known of one program, in every language. It is plain data, which another thread can
 * be sent. The terminal, the JSON, the sheet and the page only lay it out.
 */
export interface Report extends Omit<Explanation, "slip"> {
  /** Its path, or its command. */
  readonly program: string;
  readonly verdict: Verdict;
  readonly tally: Tally;
  readonly peak: Peak;
  /** How the failed run ended, and what its output shows. For CE, the compiler's errors. */
  readonly notes: readonly Note[];
  /** What may go wrong on an online judge, whatever the verdict. */
  readonly warnings: readonly Note[];
  /** There is one for every verdict but AC and CE. */
  readonly counterexample: Counterexample | undefined;
}

export interface ShownInput {
  readonly cases: readonly Case[];
  readonly input: string;
  /** Where a program may be a function: the grid as that gets it. */
  readonly argument: string | undefined;
}

export interface Counterexample extends ShownInput {
  readonly expected: string;
  readonly actual: string;
  /** The end of the program's error output. */
  readonly errors: string;
  /** The index of the case that goes wrong. */
  readonly failingCase: number;
  /** What a picture of that case shows. */
  readonly shows: "route" | "noRoute" | "spread";
  /** Set where only the output's form is wrong, so that a picture would not help. */
  readonly isOnlyForm: boolean;
  /** The cells that the evidence speaks of. */
  readonly highlighted: readonly Cell[];
  /** A route that gets in the way of the best one: from its start to the cell where they meet. */
  readonly otherRoute: readonly Cell[];
  /** Where only a huge input goes over a limit, a smaller one that shows the waste. */
  readonly smaller: ShownInput | undefined;
}

/** Of an endless output, this much is kept. */
const MOST_OUTPUT = 1 << 16;

export function counterexampleOf(problem: Problem, diagnosis: Diagnosis): Counterexample {
  const {
    counterexample,
    failingCase,
    highlighted = [],
    otherRoute = [],
    smaller,
    fault,
  } = diagnosis;
  const { expected, outcome, verdict, cases } = counterexample;
  const shownOf = ({ cases, input }: Trial): ShownInput => ({
    cases: cases.map(({ puzzle, answer }) => ({ puzzle, answer })),
    input,
    argument: problem.function && problem.argumentsOf(cases[0]!.puzzle),
  });
  const { puzzle, answer } = cases[failingCase]!;
  return {
    ...shownOf(counterexample),
    expected,
    actual: outcome.stdout.slice(0, Math.max(MOST_OUTPUT, 2 * expected.length)),
    errors: outcome.stderr.slice(-MOST_OUTPUT),
    failingCase,
    shows: problem.rules(puzzle).answer ? "spread" : answer === null ? "noRoute" : "route",
    isOnlyForm: verdict === "PE" || fault?.id === "wrong-layout",
    highlighted,
    otherRoute,
    smaller: smaller && shownOf(smaller),
  };
}

/** The highlighted cells, and the one where two routes meet. */
export function markedCells({ highlighted, otherRoute }: Counterexample): Cell[] {
  const meeting = otherRoute
    .slice(-1)
    .filter((at) => !highlighted.some((cell) => sameCell(cell, at)));
  return [...highlighted, ...meeting];
}

/** Every note that points at a line of the program. */
export function notesOnLines({ notes, evidence, warnings }: Report): (Note & { line: number })[] {
  return [...notes, ...evidence, ...warnings].flatMap((note) =>
    note.line ? { ...note, line: note.line } : [],
  );
}
