// The problems that have a solver package. A plain `solve` loads this and no other part of the
// catalogue, and these are the only problems that are recognised from their input.
import { type Lines, openInput } from "@gridwalk/grid-core/internal";
import * as mirror from "@gridwalk/mirror";
import * as mirrorCases from "@gridwalk/mirror/internal";
import * as monocycle from "@gridwalk/monocycle";
import * as monocycleCases from "@gridwalk/monocycle/internal";
import { type Answer, namingAnswerBelow, refuseLongLine } from "@gridwalk/problem";
import * as swim from "@gridwalk/swim";
import * as swimCases from "@gridwalk/swim/internal";
import { isNameOf } from "./names.js";

/** What `solve` needs, from the bytes of an input to the text of its answers. */
export interface Solver<Puzzle = unknown> {
  readonly name: string;
  readPuzzles(input: Uint8Array): Iterable<Puzzle>;
  solve(puzzle: Puzzle): Answer;
  /** The steps and the answer, as `--json` prints them. */
  findRoute(puzzle: Puzzle): (Iterable<object> & { readonly cost: number | string }) | null;
  formatCase(answer: Answer, index: number): string;
}

/** How many numbers a line holds, or 0 if it holds anything else. Undefined past the end. */
type LineShape = number | undefined;

interface Tuned extends Solver {
  readonly judge: string;
  /** Whether an input that begins with two such lines is meant for this problem. */
  recognises(first: LineShape, second: LineShape): boolean;
}

export const MONOCYCLE: Tuned = {
  name: "monocycle",
  judge: "UVa 10047",
  recognises: (first) => first === 2,
  ...monocycle,
  ...monocycleCases,
  readPuzzles: (input) => namingAnswerBelow(input, monocycleCases.readPuzzles(input)),
};

export const SWIM: Tuned = {
  name: "swim",
  judge: "SWEA 4193",
  recognises: (first = 0, second) => (second === undefined ? first > 2 : first === 1 && second > 0),
  ...swim,
  ...swimCases,
  readPuzzles: (input) => namingAnswerBelow(input, swimCases.readPuzzles(input)),
};

export const MIRROR: Tuned = {
  name: "mirror",
  judge: "BOJ 2151",
  recognises: (first, second) => first === 1 && second === 0,
  ...mirror,
  ...mirrorCases,
  readPuzzles: (input) => namingAnswerBelow(input, mirrorCases.readPuzzles(input)),
};

const TUNED = [MONOCYCLE, SWIM, MIRROR];

export function tunedNamed(word: string): Solver | undefined {
  return TUNED.find(({ name, judge }) => isNameOf(word, name, judge));
}

/** The problem that an input is meant for. Throws an InputError if there is none. */
export function recognise(input: Uint8Array): Solver {
  const lines = openInput(input);
  const scout = lines.fork();
  scout.next();
  const solver = TUNED.find((each) => each.recognises(shape(lines), shape(scout)));
  if (solver) return solver;
  refuseLongLine(lines);
  const hint = "expected a size or a number of cases, then more";
  throw lines.error("bad-header", "cannot tell which problem this input is for", hint);
}

function shape(lines: Lines): LineShape {
  if (lines.done) return undefined;
  // `numbers` gives up on a very long line, so that is known by how it begins.
  return lines.numbers()?.length ?? (/^[\d\s]{1000}/.test(lines.text()) ? Infinity : 0);
}
