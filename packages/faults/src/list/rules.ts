// Misreadings of the statement: a right search, under rules with one part changed.
import {
  cellInKorean,
  contains,
  costIn,
  directionOf,
  endRulesOf,
  FLOOR,
  indexAt,
  isFloor,
  kindsNamed,
  layersCrossed,
  type Problem,
  type Puzzle,
  type State,
  sameCell,
  settled,
  specialKinds,
  type Translated,
  terrainOf,
  wayInKorean,
  wayInWords,
  withKinds,
  withNumber,
  withParticle,
} from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { withAnswer, withInput, withMoves, withoutMoves, withRules } from "../solvers.js";
import { keyOfKind, type MoveKind, moveKind, type Survey } from "../survey.js";
import { slipsInTheLoop } from "./loop.js";
import { programFault } from "./program.js";
import { slipsOfASpread } from "./spread.js";

/** A fault with no name of its own. */
export function misreading(does: Translated, ...solvers: WrongSolver[]): Fault {
  return {
    does,
    advice: {
      en: "Check how the program handles that part of the statement.",
      ko: "문제의 그 조건을 어떻게 처리하는지 확인하세요.",
    },
    solvers,
  };
}

export function* misreadings(survey: Survey): Generator<Fault> {
  yield* ofTheCount(survey);
  yield* slipsInTheLoop(survey);
  if (survey.kind === "route" && !survey.problem.layout.isLine) yield ofTheArea(survey);
  yield* slipsOfASpread(survey);
  yield* ofTheCells(survey);
  yield* ofTheNumbers(survey);
  yield* ofThePositions(survey);
  yield* ofTheActions(survey);
  yield* ofTheEnds(survey);
  yield* ofTheStarts(survey);
  yield* ofTheLimit(survey);
  yield* ofTheClock(survey);
  yield* ofSingleMoves(survey);
}

const OFF_BY_ONE = [
  [1, { en: "more", ko: "크게" }],
  [-1, { en: "less", ko: "작게" }],
] as const;

function* ofTheCount({ problem, hasStartCost }: Survey): Generator<Fault> {
  if (hasStartCost) {
    const solver = withAnswer(problem, "miscount", (answer, puzzle) =>
      typeof answer === "number" ? answer - (problem.rules(puzzle).startCost ?? 0) : answer,
    );
    yield {
      id: "start-cost-dropped",
      does: { en: "leave out the cost of the start", ko: "시작 칸의 비용을 빠뜨리는" },
      advice: {
        en: "The first cell is paid for too. Queue the start with its own cost, and not with 0.",
        ko: "첫 칸에도 비용이 듭니다. 시작점을 0이 아니라 그 칸의 비용으로 큐에 넣으세요.",
      },
      solvers: [solver],
    };
  }
  for (const [change, word] of OFF_BY_ONE) {
    const solver = withAnswer(problem, "miscount", (answer) => {
      // One less than 0 would read as no route.
      const cost = costIn(answer) + change;
      return answer === null ? null : cost >= 0 ? cost : undefined;
    });
    // Many programs have a path of their own for an answer of 0, and get that one right.
    const unlessZero: WrongSolver = {
      form: "miscount",
      solve: (puzzle) => (problem.solve(puzzle) === 0 ? undefined : solver.solve(puzzle)),
    };
    yield {
      id: "count-off-by-one",
      does: { en: `count 1 ${word.en} for every route`, ko: `모든 경로를 1만큼 ${word.ko} 세는` },
      advice: {
        en: "Its routes are right. Check whether the count starts at 0 or at 1, and whether the last move is added before you print it.",
        ko: "경로는 맞습니다. 0부터 세는지 1부터 세는지, 출력하기 전에 마지막 이동을 더하는지 확인하세요.",
      },
      solvers: [solver],
      lookalikes: [unlessZero],
    };
  }
}

/** The program may count the cells of a route or its steps, and the cells are one more. */
function ofTheArea({ problem }: Survey): Fault {
  const capped = (more: number): WrongSolver =>
    withAnswer(problem, "area as infinity", (answer, { cells }) =>
      costIn(answer) + more >= cells.length ? null : answer,
    );
  const does = { en: 'use rows × columns as "infinity"', ko: "행 × 열을 INF로 쓰는" };
  return { ...programFault("cost-capped"), does, solvers: [1, 0].map(capped) };
}

function* ofTheCells({ problem }: Survey): Generator<Fault> {
  const { layout } = problem;
  const takenFor = (kinds: readonly number[], other: number): WrongSolver =>
    withInput(problem, (puzzle) =>
      // A border of wall stays, or a piece that slides might never stop.
      settled(
        layout,
        withKinds(puzzle, (kind) => (kinds.includes(kind) ? other : kind)),
      ),
    );
  const nameOf = (kind: number): Translated => problem.named("cell", layout.kinds[kind]!.name);
  if (layout.wall !== undefined) {
    const [wall, floor] = [nameOf(layout.wall), nameOf(FLOOR)];
    yield misreading(
      {
        en: `take every ${wall.en} for ${floor.en}`,
        ko: `${withParticle(wall.ko, "을")} 모두 ${withParticle(floor.ko, "으로")} 취급하는`,
      },
      takenFor(kindsNamed(layout, "wall"), FLOOR),
    );
  }
  for (const kinds of specialKinds(layout)) {
    for (const other of new Set([FLOOR, layout.wall ?? FLOOR])) {
      const does = {
        en: `take every ${nameOf(kinds[0]!).en} cell for ${nameOf(other).en}`,
        ko: `${cellInKorean(nameOf(kinds[0]!).ko)}을 모두 ${cellInKorean(nameOf(other).ko)}으로 취급하는`,
      };
      yield misreading(does, takenFor(kinds, other));
      for (const kind of kinds.length > 1 ? kinds : []) {
        const { glyph } = layout.kinds[kind]!;
        yield misreading(
          {
            en: `take "${glyph}" for ${nameOf(other).en}`,
            ko: `"${glyph}" 칸을 ${cellInKorean(nameOf(other).ko)}으로 취급하는`,
          },
          takenFor([kind], other),
        );
      }
    }
  }
}

function readingNumber(
  problem: Problem,
  name: string,
  read: (value: number) => number,
): WrongSolver {
  const [least, most] = problem.layout.numbers[name]!;
  return withInput(problem, (puzzle) => {
    const value = read(puzzle.numbers[name]!);
    return value < least || value > most ? undefined : withNumber(puzzle, name, value);
  });
}

/** A right program that takes one of the input's numbers as so much more. */
export function withNumberOff(problem: Problem, name: string, change: number): WrongSolver {
  return readingNumber(problem, name, (value) => value + change);
}

function* ofTheNumbers({ problem, limits }: Survey): Generator<Fault> {
  for (const [name, [least, most]] of Object.entries(problem.layout.numbers)) {
    const number = problem.named("number", name);
    for (const [change, word] of OFF_BY_ONE) {
      const [does, solver] = [
        { en: `take ${number.en} as 1 ${word.en}`, ko: `${number.ko} 값을 1만큼 ${word.ko} 쓰는` },
        withNumberOff(problem, name, change),
      ];
      yield limits.includes(name)
        ? { ...programFault("limit-off-by-one"), does, solvers: [solver] }
        : misreading(does, solver);
    }
    for (const fixed of [least, most]) {
      yield misreading(
        {
          en: `always take ${number.en} as ${fixed}`,
          ko: `${number.ko} 값을 항상 ${withParticle(fixed, "으로")} 쓰는`,
        },
        readingNumber(problem, name, () => fixed),
      );
    }
  }
}

function* ofThePositions({ problem }: Survey): Generator<Fault> {
  const { layout } = problem;
  if (layout.isLine || layout.layers) return;
  const transposed = (puzzle: Puzzle): Puzzle | undefined => {
    const { rows, cols, cells } = puzzle;
    const terrain = terrainOf(puzzle, (row, col) => cells[col * cols + row] ?? FLOOR);
    return rows === cols ? settled(layout, { ...puzzle, ...terrain }) : undefined;
  };
  yield misreading(
    { en: "read the grid's rows as its columns", ko: "격자의 행과 열을 바꿔 읽는" },
    withInput(problem, transposed),
  );
  if (!layout.places.some(({ by }) => by === "numbers")) return;
  const columnFirst = (puzzle: Puzzle): Puzzle | undefined => {
    const places = puzzle.places.map(({ name, row, col }) => ({ name, row: col, col: row }));
    // No legal input has a place off the floor, so a right program may do anything with one.
    const stands = places.every(
      (at) => contains(puzzle, at) && isFloor(layout, puzzle.cells[indexAt(puzzle, at)]!),
    );
    return stands ? { ...puzzle, places } : undefined;
  };
  yield {
    ...programFault("row-column-swapped"),
    does: { en: "read each position as column, row", ko: "좌표를 열, 행 순서로 읽는" },
    advice: {
      en: "The input gives the row first. Use the first number as the first index of the grid.",
      ko: "입력은 행이 먼저입니다. 첫 번째 수를 격자의 첫 번째 인덱스로 쓰세요.",
    },
    solvers: [withInput(problem, columnFirst)],
  };
}

function* ofTheActions({ problem, moveKinds }: Survey): Generator<Fault> {
  for (const name of new Set(moveKinds.flatMap(({ action }) => action ?? []))) {
    const priced = (price: (cost: number) => number): WrongSolver =>
      withMoves(problem, ({ to, cost, action }, go) =>
        go(to, action === name ? price(cost) : cost),
      );
    const { en, ko } = problem.named("action", name);
    const never = withoutMoves(problem, ({ action }) => action === name);
    yield misreading(
      { en: `never make the move "${en}"`, ko: `"${ko}" 동작을 전혀 하지 않는` },
      // Without its only move it finds no route at all, as a search does that is broken in any way.
      moveKinds.every(({ action }) => action === name) ? { ...never, onlyForTraps: true } : never,
    );
    yield misreading(
      { en: `pay 1 more for the move "${en}"`, ko: `"${ko}" 동작의 비용을 1만큼 크게 세는` },
      priced((cost) => cost + 1),
    );
    yield misreading(
      { en: `pay nothing for the move "${en}"`, ko: `"${ko}" 동작의 비용을 세지 않는` },
      priced(() => 0),
    );
  }
}

/** A field with more values than this is no heading or colour, and a statement would not fix it. */
const FEW_VALUES = 8;

function* ofTheEnds({ problem, fields }: Survey): Generator<Fault> {
  for (const { name } of fields.others.filter(({ count }) => count <= FEW_VALUES)) {
    const { en, ko } = problem.named("field", name);
    const everyValue = (state: State, count = 1): State[] =>
      Array.from({ length: count }, (_, value) => ({ ...state, [name]: value }));
    const anyStart = withRules(problem, ({ starts, state }) => ({
      starts: starts.flatMap((start) => everyValue(start, state[name])),
    }));
    const anyGoal = withRules(problem, ({ goal, state }) => ({
      goal: (at) => everyValue(at, state[name]).some(goal),
    }));
    yield misreading(
      {
        en: `let "${en}" have any value at the start, and not only the one that the statement gives`,
        ko: `아무 "${ko}" 값으로나 출발하는`,
      },
      anyStart,
    );
    yield misreading(
      { en: `take the goal with any "${en}"`, ko: `"${ko}" 값과 상관없이 도착으로 치는` },
      anyGoal,
    );
  }
}

function* ofTheStarts({ problem, mostStarts, hasManyStartCells }: Survey): Generator<Fault> {
  if (hasManyStartCells) {
    const only = (index: number): WrongSolver => {
      const solver = withRules(problem, ({ starts }) => ({
        starts: starts.filter((start) => sameCell(start, starts.at(index)!)),
      }));
      // With no start at all, a program that keeps one in a variable may do anything.
      const solve: WrongSolver["solve"] = (puzzle) =>
        problem.rules(puzzle).starts.length > 0 ? solver.solve(puzzle) : undefined;
      return { ...solver, solve };
    };
    yield {
      id: "one-start-only",
      does: { en: "search from only one of the starts", ko: "시작점 하나에서만 탐색하는" },
      advice: {
        en: "All the starts begin at the same time. Put every one of them in the queue before the search begins, and search once.",
        ko: "모든 시작점은 동시에 출발합니다. 탐색 전에 전부 큐에 넣고 한 번만 탐색하세요.",
      },
      solvers: [0, -1].map(only),
    };
  }
  if (hasManyStartCells || mostStarts < 2) return;
  const lacking = (_: unknown, index: number): WrongSolver =>
    withRules(problem, ({ starts }) => ({ starts: starts.toSpliced(index, 1) }));
  yield misreading(
    { en: "leave out one of the starts", ko: "출발하는 경우 하나를 빠뜨리는" },
    ...Array.from({ length: mostStarts }, lacking),
  );
}

function* ofTheLimit({ problem, hasMaxCost }: Survey): Generator<Fault> {
  if (!hasMaxCost) return;
  const shifted = (change: number): WrongSolver =>
    withRules(problem, ({ maxCost = Infinity }) => ({ maxCost: Math.max(maxCost + change, 0) }));
  for (const [change, word] of OFF_BY_ONE) {
    const does = {
      en: `allow a route to cost 1 ${word.en} than the limit`,
      ko: `비용 제한을 1만큼 ${word.ko} 잡는`,
    };
    yield { ...programFault("limit-off-by-one"), does, solvers: [shifted(change)] };
  }
  yield misreading(
    { en: "put no limit on a route's cost", ko: "경로의 비용에 제한을 두지 않는" },
    shifted(Infinity),
  );
}

function* ofTheClock({ problem, readsCost }: Survey): Generator<Fault> {
  for (const [change, word] of readsCost ? OFF_BY_ONE : []) {
    const early = withRules(problem, ({ moves }) => ({
      moves: (from, go, cost) => moves(from, go, cost + change),
    }));
    yield misreading(
      {
        en: `take the time as 1 ${word.en} when they test a move`,
        ko: `이동을 검사할 때 시간을 1만큼 ${word.ko} 보는`,
      },
      early,
    );
  }
}

function* ofSingleMoves({ problem, moveKinds, namedMoves }: Survey): Generator<Fault> {
  if (namedMoves.length > 0) return;
  const lacking = (kind: MoveKind): WrongSolver =>
    withoutMoves(
      problem,
      ({ from, to, action }, puzzle) =>
        keyOfKind(moveKind(from, to, action)) === keyOfKind(kind) &&
        layersCrossed(puzzle, from, to) === 0,
    );
  for (const kind of moveKinds.filter(({ down, right }) => down !== 0 || right !== 0)) {
    const does = {
      en: `lack a move that goes ${wayInWords(kind.down, kind.right)}`,
      ko: `${wayInKorean(kind.down, kind.right)}으로 가는 이동을 빠뜨리는`,
    };
    yield { ...programFault("direction-missing"), does, solvers: [lacking(kind)] };
  }
  if (moveKinds.some(({ down, right }) => Math.abs(down * right) === 1)) {
    yield {
      ...programFault("direction-missing"),
      does: { en: "take no diagonal step", ko: "대각선으로 움직이지 않는" },
      solvers: [
        withoutMoves(
          problem,
          ({ from, to }) => Math.abs((to.row - from.row) * (to.col - from.col)) === 1,
        ),
      ],
    };
  }
  if (endRulesOf(problem.layout).goal?.by === "corner") {
    yield {
      ...programFault("direction-missing"),
      does: { en: "move only down and right", ko: "아래쪽과 오른쪽으로만 움직이는" },
      advice: {
        en: "The best route may have to go up or left too. One pass over a table cannot find it; use a search that tries every direction.",
        ko: "최적 경로는 위쪽이나 왼쪽으로도 가야 할 수 있습니다. 표를 한 번 훑는 DP로는 찾을 수 없으니, 모든 방향을 보는 탐색을 쓰세요.",
      },
      solvers: [withoutMoves(problem, ({ from, to }) => to.row < from.row || to.col < from.col)],
    };
  }
  yield misreading(
    {
      en: "go straight through each cell that is not plain floor",
      ko: "빈칸이 아닌 칸에서는 직진만 하는",
    },
    withRules(problem, ({ moves }, puzzle) => ({
      moves: (from, go, soFar) =>
        moves(
          from,
          (given, cost = 1) => {
            const to = { ...given };
            const kind = contains(puzzle, to) ? puzzle.cells[indexAt(puzzle, to)] : FLOOR;
            if (sameCell(from, to) || kind === FLOOR) return go(to, cost);
            moves(
              to,
              (next, more = 1) => {
                if (directionOf(to, next) === directionOf(from, to)) go(next, cost + more);
              },
              soFar + cost,
            );
          },
          soFar,
        ),
    })),
  );
}
