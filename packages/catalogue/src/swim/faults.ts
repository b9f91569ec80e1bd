import {
  type Fault,
  ownId,
  PLAIN_QUEUE,
  type RuleChange,
  type Survey,
  visitedWithout,
  withRules,
  withSearch,
} from "@gridwalk/faults";
import { ahead } from "@gridwalk/grid-core";
import { contains, FLOOR, indexAt, StateGraph } from "@gridwalk/problem";

/** The seconds that it takes to enter a whirlpool, waiting included. Infinity for never. */
type EntryTime = (time: number, isFromWhirlpool: boolean) => number;

/** Enters a whirlpool on the first arrival whose remainder by `period` is among the `phases`. */
function onPhases(period: number, ...phases: number[]): EntryTime {
  return (time) =>
    1 + Math.min(...phases.map((p) => (p + period - ((time + 1) % period)) % period));
}

const ON_TIME = onPhases(3, 0);
const WRONG_PHASES = [
  ...[[1], [2], [0, 1], [0, 2], [1, 2]].map((phases) => onPhases(3, ...phases)),
  ...[onPhases(2, 0), onPhases(2, 1), onPhases(4, 0), onPhases(4, 3)],
];

/** A multiple of every period above. */
const CLOCK = 12;

export function faults(survey: Survey): Fault[] {
  const { problem } = survey;
  /** Each wait is part of the move after it, as most programs have it. */
  const entering =
    (entry: EntryTime): RuleChange =>
    (_, sea) => ({
      state: { phase: CLOCK },
      moves(from, go) {
        for (let heading = 0; heading < 4; heading++) {
          const { row, col } = ahead(from, heading);
          const kind = sea.cells[indexAt(sea, { row, col })];
          if (!contains(sea, { row, col }) || kind === problem.layout.wall) continue;
          const cost =
            kind === FLOOR ? 1 : entry(from.phase!, sea.cells[indexAt(sea, from)] !== FLOOR);
          if (cost < Infinity) go({ row, col, phase: (from.phase! + cost) % CLOCK }, cost);
        }
      },
    });
  const solvers = (...entries: EntryTime[]): Fault["solvers"] =>
    entries.map((entry) => withRules(problem, entering(entry)));
  const withPlainQueue = (entry: EntryTime): Fault["solvers"] =>
    withSearch(survey, {
      styles: [PLAIN_QUEUE],
      visited: { name: "cells", flagsIn: (graph) => visitedWithout(graph, graph.fields) },
      graphFor(sea) {
        const right = problem.rules(sea);
        return new StateGraph(sea, { ...right, ...entering(entry)(right, sea) });
      },
    });
  const fixedWaits = [2, 3, 4].map(
    (cost): EntryTime =>
      () =>
        cost,
  );
  return [
    {
      id: ownId("whirlpool-as-rock"),
      does: { en: "keep out of every whirlpool", ko: "소용돌이에 아예 들어가지 않는" },
      advice: {
        en: "A whirlpool rests every third second, and the best route may go through one. Let the swimmer wait beside it, and enter on arriving at second 3, 6, 9 and so on.",
        ko: "소용돌이는 3초마다 멈추고, 최적 경로가 그곳을 지날 수 있습니다. 옆에서 기다렸다가 3초, 6초, 9초 등에 도착하도록 들어가세요.",
      },
      solvers: solvers(() => Infinity),
    },
    {
      id: ownId("whirlpool-as-water"),
      does: {
        en: "swim into a whirlpool without waiting",
        ko: "기다리지 않고 소용돌이에 들어가는",
      },
      advice: {
        en: "One can be entered only on arriving at second 3, 6, 9 and so on. Wait beside it until the time is 2 modulo 3, then move.",
        ko: "소용돌이에는 3초, 6초, 9초 등에 도착할 때만 들어갈 수 있습니다. 시간을 3으로 나눈 나머지가 2가 될 때까지 옆에서 기다린 뒤 이동하세요.",
      },
      solvers: solvers(() => 1),
    },
    {
      id: ownId("wrong-phase"),
      does: { en: "enter whirlpools at the wrong second", ko: "소용돌이에 잘못된 시각에 들어가는" },
      advice: {
        en: "The move must arrive at second 3, 6, 9 and so on. Check whether you test the time before the move or after it: the swimmer leaves when time % 3 is 2.",
        ko: "3초, 6초, 9초 등에 도착해야 합니다. 시간을 이동 전에 검사하는지 후에 검사하는지 확인하세요. time % 3이 2일 때 출발합니다.",
      },
      solvers: solvers(...WRONG_PHASES),
    },
    {
      id: ownId("fixed-wait"),
      does: {
        en: "pay the same for every whirlpool, whatever the time",
        ko: "시각과 상관없이 소용돌이마다 같은 시간을 더하는",
      },
      advice: {
        en: "The wait is 0, 1 or 2 seconds, by when the swimmer gets there. Work the arrival out from the clock: it is the next multiple of 3 after the present time.",
        ko: "기다리는 시간은 언제 왔는지에 따라 0초, 1초, 2초입니다. 도착 시각은 현재 시각보다 큰 가장 가까운 3의 배수로 계산하세요.",
      },
      // Such a program often has a plain queue as well, and this is the mistake to mend first.
      solvers: [...solvers(...fixedWaits), ...fixedWaits.flatMap(withPlainQueue)],
    },
    {
      id: ownId("whirlpool-chain-free"),
      does: {
        en: "go from one whirlpool to the next without waiting",
        ko: "소용돌이에서 다음 소용돌이로 기다리지 않고 가는",
      },
      advice: {
        en: "They all spin again as soon as the swimmer is on the first. Test the time on every move into a whirlpool, whatever cell it comes from.",
        ko: "첫 소용돌이에 들어서자마자 모두 다시 돕니다. 어느 칸에서 오든 소용돌이에 들어갈 때마다 시간을 검사하세요.",
      },
      solvers: solvers((time, isFromWhirlpool) => (isFromWhirlpool ? 1 : ON_TIME(time, false))),
    },
  ];
}
