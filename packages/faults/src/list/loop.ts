// Slips inside the loop of a breadth-first search, where every move costs the same.

import {
  type CheckedRules,
  directionOf,
  fieldsOfPart,
  type Graph,
  type Node,
  type Puzzle,
  remembered,
  type State,
  StateGraph,
} from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { seenIgnoresId } from "../ids.js";
import { answerOf, arrivalsOf, PLAIN_QUEUE } from "../search/faulty-search.js";
import { graphOf } from "../search/graphs.js";
import { HEADING_ORDERS } from "../search/orders.js";
import { visitedWithout } from "../search/visited.js";
import { withSearch } from "../solvers.js";
import type { Survey } from "../survey.js";
import { countsOfStates } from "./counting.js";

export function* slipsInTheLoop(survey: Survey): Generator<Fault> {
  const { fields, hasEqualCosts, kind, moveKinds } = survey;
  if (!hasEqualCosts) return;
  yield costPerState(survey);
  if (kind !== "route") return;
  yield pastTheGoal(survey);
  yield* fields.pieces.map((piece) => flagsForOnePiece(survey, piece));
  const onlySteps = moveKinds.every(({ down, right }) => Math.abs(down) + Math.abs(right) === 1);
  if (onlySteps && fields.others.length > 0) yield stateLeaks(survey);
}

/** The states at each number of moves, up to the first number that has a goal, if one has. */
const levelsOf = remembered((graph: Graph): Node[][] | undefined => {
  const levels = new Map<number, Node[]>();
  let answer = Infinity;
  for (const { node, cost } of arrivalsOf(graph, PLAIN_QUEUE)) {
    if (cost > answer) break;
    if (node.isGoal) answer = cost;
    if (!levels.get(cost)?.push(node)) levels.set(cost, [node]);
  }
  return answer < Infinity ? [...levels.values()] : undefined;
});

export const COST_PER_STATE: Omit<Fault, "solvers"> = {
  id: "cost-per-state",
  does: {
    en: "count one move for each state that is visited",
    ko: "상태를 하나 방문할 때마다 이동 횟수를 늘리는",
  },
  advice: {
    en: "Many cells can be the same number of moves from the start. Queue each with its own count, one more than that of the one before it. Or take a whole level from the queue before you add 1.",
    ko: "시작점에서 거리가 같은 칸은 여럿일 수 있습니다. 칸마다 이전 칸보다 1 큰 횟수를 함께 큐에 넣으세요. 또는 같은 거리의 칸을 모두 꺼낸 뒤에 1을 더하세요.",
  },
};

function costPerState(survey: Survey): Fault {
  const { problem, kind } = survey;
  // The order of moves decides how much of the last level is taken. So a solver speaks only where
  // any state of that level would end the search, and then it speaks for every order.
  const counting = (testsAsItQueues: boolean): WrongSolver => ({
    form: "count of states",
    solve(puzzle) {
      const graph = graphOf(problem, puzzle);
      const levels = levelsOf(graph);
      if (!levels) return null;
      const taken = testsAsItQueues ? levels.slice(0, -1) : levels;
      const ends = (node: Node): boolean =>
        testsAsItQueues ? graph.movesFrom(node).some(({ to }) => to.isGoal) : node.isGoal;
      if (!taken.at(-1)?.every(ends)) return undefined;
      const count = taken.slice(0, -1).flat().length + Number(testsAsItQueues);
      return count > graph.maxCost ? null : count;
    },
  });
  return {
    ...COST_PER_STATE,
    solvers: kind !== "route" ? [] : [false, true].map(counting),
    lookalikes: countsOfStates(survey),
  };
}

function pastTheGoal({ problem }: Survey): Fault {
  const solver: WrongSolver = {
    form: "last level",
    solve: (puzzle) =>
      problem.solve(puzzle) === null
        ? undefined
        : [...arrivalsOf(graphOf(problem, puzzle), PLAIN_QUEUE)].at(-1)?.cost,
  };
  return {
    does: {
      en: "print the count of the farthest cell, and not the goal's",
      ko: "도착점이 아니라 가장 먼 칸의 횟수를 출력하는",
    },
    advice: {
      en: "Stop the search when it reaches the goal, or read the count that the goal's own cell got.",
      ko: "도착점에 닿으면 탐색을 멈추거나, 도착점 칸에 기록된 횟수를 읽으세요.",
    },
    solvers: [],
    lookalikes: [solver],
  };
}

/** A move of the other piece alone looks like a turn, but such a program tests its flag too. */
function flagsForOnePiece(survey: Survey, piece: string): Fault {
  const leftOut = fieldsOfPart(survey.fields, piece);
  const { en, ko } = survey.problem.named("field", piece);
  return {
    id: seenIgnoresId(piece),
    does: {
      en: `leave the ${en} out of the visited array`,
      ko: `방문 배열에서 ${ko}의 위치를 빠뜨리는`,
    },
    advice: {
      en: `The same cell is another state when the ${en} stands somewhere else, and the best route may need it. Keep a flag for each pair of cells.`,
      ko: `같은 칸이라도 ${ko}의 위치가 다르면 다른 상태이고, 최적 경로에 그 상태가 필요할 수 있습니다. 두 칸의 쌍마다 방문 처리를 하세요.`,
    },
    solvers: withSearch(survey, {
      styles: [{ ...PLAIN_QUEUE, testsTurns: true }],
      visited: { name: "one piece", flagsIn: (graph) => visitedWithout(graph, leftOut) },
    }),
  };
}

function stateLeaks({ problem }: Survey): Fault {
  const rulesOf = remembered((puzzle: Puzzle) => problem.rules(puzzle));
  const leaking = (order: readonly number[], onlyIfNew: boolean): WrongSolver => ({
    form: "leaking fields",
    solve(puzzle) {
      const right = rulesOf(puzzle);
      const moves = leakingMoves(right, order, onlyIfNew);
      return answerOf(new StateGraph(puzzle, { ...right, moves }), PLAIN_QUEUE);
    },
  });
  return {
    id: "state-leaks",
    does: {
      en: "change the current state inside the loop over its neighbours",
      ko: "인접 칸을 도는 반복문 안에서 현재 상태를 바꾸는",
    },
    advice: {
      en: "The later neighbours then start from the changed value. Leave the state that came from the queue as it is, and put each neighbour's values in new variables: next = count + 1, not count += 1.",
      ko: "그러면 다음 방향은 바뀐 값에서 출발합니다. 큐에서 꺼낸 상태는 그대로 두고, 다음 칸의 값은 새 변수에 담으세요. count += 1이 아니라 next = count + 1입니다.",
    },
    solvers: HEADING_ORDERS.flatMap((order) => [true, false].map((each) => leaking(order, each))),
  };
}

/**
 * Each neighbour is tried with the fields that the one before it got. With `onlyIfNew`, the change
 * is made after the test of the visited array. The result serves one search, which it follows.
 */
function leakingMoves(
  right: CheckedRules,
  order: readonly number[],
  onlyIfNew: boolean,
): CheckedRules["moves"] {
  const names = Object.keys(right.state);
  const keyOf = (state: State): string => `${[state.row, state.col, names.map((n) => state[n])]}`;
  const queued = new Set(right.starts.map(keyOf));
  return (from, go, paid) => {
    const offersAt = (at: State): [State, number | undefined][] => {
      const offers: [State, number | undefined][] = [];
      right.moves(at, (to, cost) => void offers.push([{ ...to }, cost]), paid);
      return offers;
    };
    let [current, offers] = [from, offersAt(from)];
    for (const heading of order) {
      const [to, cost] = offers.find(([each]) => directionOf(from, each) === heading) ?? [];
      if (!to || (onlyIfNew && queued.has(keyOf(to)))) continue;
      if (onlyIfNew) queued.add(keyOf(to));
      go(to, cost);
      if (names.every((name) => to[name] === current[name])) continue;
      current = { ...to, row: from.row, col: from.col };
      offers = offersAt(current);
    }
  };
}
