import { type Cell, search } from "@gridwalk/grid-core";
import {
  type Answer,
  type CheckedRules,
  cellAt,
  cellName,
  cellOfPiece,
  costsByCell,
  counted,
  fieldsOf,
  indexAt,
  type Layout,
  listed,
  type Place,
  type Problem,
  type Puzzle,
  sameCell,
  type Translated,
  withParticle,
} from "@gridwalk/problem";
import type { DeadEnd } from "../art.js";
import { timeOf, type Words } from "../words.js";
import { nearestTry } from "./nearest-try.js";
import { stepWords } from "./words.js";

/** How far to look for the reason that there is no route. */
const MOST_STATES = 1_000_000;

export interface Reach {
  reaches(cell: Cell): boolean;
  readonly states: number;
  readonly cells: number;
}

/** All that the rules lead to from their starts. */
export function reachOf(puzzle: Puzzle, rules: CheckedRules): Reach {
  let states = 0;
  const costs = costsByCell(puzzle, {
    ...rules,
    moves(from, go, cost) {
      states++;
      rules.moves(from, go, cost);
    },
  });
  const cells = costs.reduce((count, cost) => count + Number(cost < Infinity), 0);
  return { reaches: (cell) => costs[indexAt(puzzle, cell)]! < Infinity, states, cells };
}

/** Says only what a search has shown, so that the reason is true of any rules. */
export function deadEndOf(problem: Problem, words: Words, puzzle: Puzzle): DeadEnd {
  const rules = problem.rules(puzzle);
  const { reaches, states, cells } = reachOf(puzzle, rules);
  const cost = costPastLimit(puzzle, rules);
  if (typeof cost === "number") {
    const [least, most] = [words.cost(cost), words.cost(rules.maxCost!)];
    const why = {
      en: `The best route takes ${least}, and the rules allow at most ${most}.`,
      ko: `가장 좋은 경로도 ${withParticle(least, "이")} 필요한데, ${most}까지만 허용됩니다.`,
    };
    return { reaches, why: why[words.language] };
  }
  const { pieces, all } = fieldsOf(problem, rules.state);
  const starts = rules.starts.flatMap((at) => [at, ...pieces.map((each) => cellOfPiece(at, each))]);
  const startCells = new Set(starts.map((start) => cellName(start)));
  const ends = puzzle.places.filter(
    (place) => rules.hazard?.reaches(place) !== 0 && !startCells.has(cellName(place)),
  );
  const met = ends.filter(reaches);
  const missed = ends.filter((place) => met.every(({ name }) => name !== place.name));
  const called = (places: readonly Place[], joint: string): string =>
    listed(
      [...new Set(places.map(({ name }) => name))].map((name) => {
        const isStartToo = puzzle.places.some((each) => each.name === name && !ends.includes(each));
        return `the ${isStartToo ? "other " : ""}${words.place(name)}`;
      }),
      joint,
    );

  const named = (places: readonly Place[]): string =>
    [...new Set(places.map(({ name }) => words.place(name)))].join(", ");

  const limit = rules.maxCost === undefined ? "" : words.cost(rules.maxCost);
  const extent =
    all.length > 0
      ? {
          en: `${counted(states, "state")} in ${counted(cells, "cell")}`,
          ko: `${cells}칸의 상태 ${states}개`,
        }
      : { en: counted(cells, "cell"), ko: `${cells}칸` };
  const obstacle =
    (missed.length > 0 || ends.length === 0) && obstacleOf(problem, words, puzzle, rules, missed);
  const sentences = [
    !obstacle && {
      en: `${limit ? `Within ${limit}, the` : "The"} moves reach ${extent.en}, and none ends the route.`,
      ko: `${limit && `${limit} 안에 `}${extent.ko}에 닿지만, 어느 것도 도착 조건에 맞지 않습니다.`,
    },
    met.length > 0 && {
      en: `A route can reach ${called(met, "and")}, but that is not enough.`,
      ko: `${named(met)}까지는 갈 수 있지만 그것만으로는 부족합니다.`,
    },
    missed.length > 0 && {
      en: `No allowed move ends on ${called(missed, "or")}.`,
      ko: `어떻게 움직여도 ${named(missed)}에 닿지 못합니다.`,
    },
    obstacle,
    cost === null && { en: "A higher limit would not help.", ko: "제한을 늘려도 마찬가지입니다." },
  ];
  const said = sentences.flatMap((each) => each || []);
  return {
    reaches,
    why: said.map((each) => each[words.language]).join(" "),
  };
}

/** What the nearest try at the `missed` places runs into, or with none, that at any goal. */
function obstacleOf(
  problem: Problem,
  words: Words,
  puzzle: Puzzle,
  { maxCost: _, ...rules }: CheckedRules,
  missed: readonly Cell[],
): Translated | undefined {
  const { layout } = problem;
  const bounded = { ...rules, maxStates: MOST_STATES };
  const found = unlessItFails(() =>
    nearestTry(
      layout,
      puzzle,
      bounded,
      missed.length > 0 ? missed : goalCells(layout, puzzle, rules),
    ),
  );
  if (!found) return undefined;
  const { stop, next, refused } = found;
  const state = stepWords(words, puzzle, fieldsOf(problem, rules.state)).state(stop);
  const stops = `The nearest try stops at ${cellName(stop, puzzle)}`;
  const stopsInKorean = `가장 가까이 간 경로는 ${cellName(stop, puzzle)}에서 멈춥니다.`;
  const thing = thingAt(layout, words, puzzle, next);
  const there = `the ${thing} at ${cellName(next, puzzle)}`;
  const { hazard } = rules;
  if (!refused && hazard && hazard.reaches(next) <= stop.cost + 1) {
    const [name, now, then] = [
      words.place(hazard.name),
      timeOf(words, stop.cost),
      timeOf(words, hazard.reaches(next)),
    ];
    return {
      en: `${stops}, ${now}. The ${name} gets to the next cell, ${cellName(next, puzzle)}, ${then}.`,
      ko: `가장 멀리 간 경로는 ${now}에 ${cellName(stop, puzzle)}에서 막힙니다. 다음 칸 ${cellName(next, puzzle)}에는 ${then}에 ${withParticle(name, "이")} 닿습니다.`,
    };
  }
  if (!refused)
    return {
      en: `${stops}. The rules allow no move from there to ${there}.`,
      ko: `${stopsInKorean} 거기서 ${cellName(next, puzzle)}의 ${thing} 쪽으로는 갈 수 없습니다.`,
    };
  const move = refused.action ? `The move “${words.action(refused.action)}”` : "A move";
  return {
    en: `${stops}, in the state “${state}”. ${move} would lead to ${there}, but the rules do not allow it in that state.`,
    ko: `${stopsInKorean} “${state}” 상태에서는 ${cellName(next, puzzle)}의 ${thing} 쪽으로 갈 수 없습니다.`,
  };
}

/** Where the first start would end the route, if it could get there. Walls count as a last resort. */
function goalCells({ wall }: Layout, puzzle: Puzzle, { starts, goal }: CheckedRules): Cell[] {
  const goals: Cell[] = [];
  for (let index = 0; starts[0] && index < puzzle.cells.length; index++) {
    const cell = cellAt(puzzle, index);
    if (goal({ ...starts[0], row: cell.row, col: cell.col })) goals.push(cell);
  }
  const open = goals.filter((cell) => puzzle.cells[indexAt(puzzle, cell)] !== wall);
  return open.length > 0 ? open : goals;
}

/** "hole", "wall" or "door A". */
function thingAt({ kinds }: Layout, words: Words, puzzle: Puzzle, cell: Cell): string {
  const place = puzzle.places.find((each) => sameCell(each, cell));
  const { name, glyph } = kinds[puzzle.cells[indexAt(puzzle, cell)]!]!;
  const isShared = kinds.some((other) => other.name === name && other.glyph !== glyph);
  if (place) return words.place(place.name);
  return isShared ? `${words.cell(name)} ${glyph}` : words.cell(name);
}

/** The answer without the rules' limit on cost, if they have one and it can be found. */
function costPastLimit(puzzle: Puzzle, { maxCost, ...rules }: CheckedRules): Answer | undefined {
  if (maxCost === undefined) return undefined;
  return unlessItFails(() => search(puzzle, { ...rules, maxStates: MOST_STATES })?.cost ?? null);
}

/** Rules need not hold past their own limit, and there may be no end to the states there. */
function unlessItFails<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch {
    return undefined;
  }
}
