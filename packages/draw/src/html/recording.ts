// A page that must not hold the problem file gets what its rules gave for each case, as plain data.
import {
  cellAt,
  indexAt,
  type Layout,
  type Problem,
  type Puzzle,
  type Translated,
} from "@gridwalk/problem";
import { checkedRoutes } from "../limits.js";
import { plainTheme } from "../plain/theme.js";
import { headline, type Reported, type Scene, type Solved, sceneFrom, sceneOf } from "../scene.js";
import { type PackedCase, packed, type Setting, unpacked } from "./data.js";

export interface RecordedCase extends PackedCase, Pick<Solved, "fields" | "steps"> {
  /** The case as judge input, its output, and its answer in a few words. */
  readonly input: string;
  readonly output: string;
  readonly headline: string;
  /** By field and value, for the states on the route alone. */
  readonly labels: Readonly<Record<string, Readonly<Record<number, string | undefined>>>>;
  /** `reached` has a 1 or a 0 for each cell. */
  readonly deadEnd: { readonly reached: string; readonly why: Translated } | undefined;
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
    recorded(problem, sceneOf(problem, undefined, puzzles[index]!, steps)),
  );
  return { ...setting, layout: problem.layout, cases };
}

function recorded(problem: Problem, scene: Scene): RecordedCase {
  const { puzzle, answer, fields, steps, deadEnd, spread } = scene;
  const labelsOf = (field: string): Record<number, string | undefined> => {
    const values = new Set(steps.map(({ state }) => state[field]!));
    return Object.fromEntries([...values].map((value) => [value, problem.label(field, value)]));
  };
  return {
    ...packed(puzzle, answer),
    fields,
    steps,
    input: problem.input([puzzle]),
    output: problem.formatCase(answer, 0),
    headline: headline(scene),
    labels: Object.fromEntries(fields.others.map(({ name }) => [name, labelsOf(name)])),
    deadEnd: deadEnd && {
      reached: puzzle.cells.map((_, at) => Number(deadEnd.reaches(cellAt(puzzle, at)))).join(""),
      why: deadEnd.why,
    },
    spread: spread && { hazard: spread.hazard, costs: [...spread.costs] },
  };
}

/** The scene that was recorded. */
export function replayed(layout: Layout, recording: RecordedCase, reported: Reported): Scene {
  const { answer, fields, steps, labels, output, deadEnd, spread } = recording;
  const puzzle = unpacked(recording);
  const theme = plainTheme(
    { layout, label: (field, value) => labels[field]?.[value], formatCase: () => output },
    puzzle,
    fields,
  );
  const solved: Solved = {
    ...{ puzzle, answer, fields, steps },
    deadEnd: deadEnd && {
      reaches: (cell) => deadEnd.reached[indexAt(puzzle, cell)] === "1",
      why: deadEnd.why,
    },
    spread: spread && { ...spread, costs: spread.costs.map((cost) => cost ?? Infinity) },
  };
  return sceneFrom(layout, theme, solved, reported);
}
