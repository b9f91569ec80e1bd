// A program that tests for floor, and not for a wall, takes the marks of the two ends for walls.
import { endRulesOf, endsOf, type PlaceRule, sameCell } from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { withoutMoves } from "../solvers.js";
import type { Survey } from "../survey.js";

export function* ofCrossedEnds({ problem, fields, facing }: Survey): Generator<Fault> {
  // A route gains by coming back to a cell only if it has changed more than its heading.
  if (fields.others.every(({ name }) => name === facing)) return;
  const { layout } = problem;
  const isMark = (rule: PlaceRule | undefined): boolean =>
    rule?.by === "glyph" && rule.count[1] === 1;
  const [marksStart, marksGoal] = [
    isMark(endRulesOf(layout).start),
    isMark(endRulesOf(layout).goal),
  ];
  const neverCrossing = (ends: { start?: boolean; goal?: boolean }): WrongSolver =>
    withoutMoves(problem, ({ from, to }, puzzle) => {
      const { start, goal } = endsOf(layout, puzzle);
      const crosses =
        (ends.start && start && sameCell(to, start)) || (ends.goal && goal && sameCell(from, goal));
      return !sameCell(from, to) && Boolean(crosses);
    });
  if (marksStart) {
    yield {
      id: "start-not-crossed",
      does: { en: "never come back over the start", ko: "시작 칸을 다시 지나가지 않는" },
      advice: {
        en: "The start is an open cell, and the best route may cross it again. Test that a cell is not a wall, rather than that it is floor.",
        ko: "시작 칸도 빈칸이고, 최적 경로가 다시 지날 수 있습니다. 빈칸인지가 아니라 벽이 아닌지를 검사하세요.",
      },
      solvers: [neverCrossing({ start: true })],
    };
  }
  if (marksGoal) {
    yield {
      id: "goal-not-crossed",
      does: { en: "never pass over the goal", ko: "도착 칸을 지나쳐 가지 않는" },
      advice: {
        en: "The best route may cross the goal before it can end there. Until then, treat the goal as an open cell like any other, and the start too.",
        ko: "최적 경로는 아직 끝낼 수 없을 때 도착 칸을 지나칠 수 있습니다. 그때까지는 도착 칸도 시작 칸도 보통 빈칸처럼 다루세요.",
      },
      solvers: [neverCrossing({ goal: true })],
      lookalikes: [neverCrossing({ start: true, goal: true })],
    };
  }
}
