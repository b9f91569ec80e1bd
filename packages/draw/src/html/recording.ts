// A page that must not hold the problem file gets what its rules gave for each case, as plain data.

import { cellAt, indexAt, type Layout, type Problem, type Puzzle } from "@gridwalk/problem";
import { checkedRoutes } from "../limits.js";
import { plainTheme } from "../plain/theme.js";
import { type Reported, type Scene, type Solved, sceneFrom, sceneOf } from "../scene.js";
import { type PackedCase, packed, type Setting, unpacked } from "./data.js";
import { type RecordedWords, recordedWords, replayedWords } from "./recorded-words.js";

export interface RecordedCase extends PackedCase, Pick<Solved, "fields" | "steps"> {
  /** The case as judge input, and as a function's argument where a program is one. */
  readonly input: string;
  readonly argument: string | undefined;
  readonly words: RecordedWords;
  /** `reached` has a 1 or a 0 for each cell. */
  readonly deadEnd: { readonly reached: string; readonly why: string } | undefined;
  /** JSON writes Infinity as null. */
  readonly spread:
    | { readonly hazard: string | undefined; readonly costs: readonly (number | null)[] }
    | undefined;
}

/** All that such a page's script is given. */
export interface Recording extends Setting {
  readonly layout: Layout;
  readonly cases: readonly RecordedCase[];
}

export function recordingOf(
  problem: Problem,
  puzzles: readonly Puzzle[],
  setting: Setting,
): Recording {
  const cases = checkedRoutes(problem, puzzles).map((steps, index) =>
    recorded(
      problem,
      sceneOf(problem, undefined, puzzles[index]!, steps, { language: setting.language }),
    ),
  );
  return { ...setting, layout: problem.layout, cases };
}

function recorded(problem: Problem, scene: Scene): RecordedCase {
  const { source: puzzle, answer, fields } = scene;
  const { steps, deadEnd, spread } = scene.solved;
  return {
    ...packed(puzzle, answer),
    fields,
    steps,
    input: problem.input([puzzle]),
    argument: problem.function && problem.argumentsOf(puzzle),
    words: recordedWords(problem.layout, scene),
    deadEnd: deadEnd && {
      reached: puzzle.cells.map((_, at) => Number(deadEnd.reaches(cellAt(puzzle, at)))).join(""),
      why: deadEnd.why,
    },
    spread: spread && { hazard: spread.hazard, costs: [...spread.costs] },
  };
}

/** The scene that was recorded. */
export function replayed(layout: Layout, recording: RecordedCase, reported: Reported): Scene {
  const { answer, fields, steps, deadEnd, spread } = recording;
  const puzzle = unpacked(recording);
  const words = replayedWords(recording.words);
  const theme = plainTheme(layout, words, puzzle, fields);
  const solved: Solved = {
    ...{ puzzle, words, answer, fields, steps },
    deadEnd: deadEnd && {
      reaches: (cell) => deadEnd.reached[indexAt(puzzle, cell)] === "1",
      why: deadEnd.why,
    },
    spread: spread && { ...spread, costs: spread.costs.map((cost) => cost ?? Infinity) },
  };
  return sceneFrom(layout, theme, solved, reported);
}
