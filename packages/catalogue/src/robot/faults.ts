// Slips in the robot's own commands. The suite's ordinary cases catch them all.
import { type Fault, ownId, type Survey, type WrongSolver, withRules } from "@gridwalk/faults";
import { ahead } from "@gridwalk/grid-core";
import { contains, FLOOR, indexAt, type Problem } from "@gridwalk/problem";

/** The headings in the order of the input's directions: east, west, south and north. */
const BY_NUMBER = [1, 3, 2, 0];
const CLOCKWISE = [0, 1, 2, 3];
const REACH = 3;

interface Habits {
  /** A turn goes from a heading to one of those that lie these many places on in `ring`. */
  readonly turns?: readonly number[];
  readonly ring?: readonly number[];
  readonly leaps?: true;
}

export function faults({ problem }: Survey): Fault[] {
  return [
    {
      id: ownId("turns-by-number"),
      does: {
        en: "turn by adding 1 to the input's direction, or taking 1 away",
        ko: "입력의 방향 번호에 1을 더하거나 빼서 회전하는",
      },
      advice: {
        en: "The numbers 1 to 4 are east, west, south and north, which is no circle. One turn goes from 1 or 2 to 3 or 4, or back.",
        ko: "1~4는 동, 서, 남, 북이라 회전하는 순서가 아닙니다. 한 번 회전하면 1, 2는 3이나 4가 되고, 3, 4는 1이나 2가 됩니다.",
      },
      solvers: [],
      lookalikes: [robotWith(problem, { ring: BY_NUMBER })],
    },
    {
      id: ownId("u-turn-in-one"),
      does: { en: "turn round in one command", ko: "명령 한 번으로 뒤로 도는" },
      advice: {
        en: "One command turns the robot by 90 degrees. To face the other way takes two.",
        ko: "명령 한 번에 90도만 돕니다. 반대쪽을 보려면 두 번이 필요합니다.",
      },
      solvers: [],
      lookalikes: [robotWith(problem, { turns: [1, 2, 3] })],
    },
    {
      id: ownId("leaps-walls"),
      does: { en: "jump over a wall to the floor beyond it", ko: "벽을 건너뛰어 이동하는" },
      advice: {
        en: "Every cell on the way must be floor. In the loop over the distances, a wall needs a break, and not a continue.",
        ko: "지나가는 칸이 모두 빈칸이어야 합니다. 거리를 늘려 가는 반복문에서 벽을 만나면 continue가 아니라 break를 쓰세요.",
      },
      solvers: [],
      lookalikes: [robotWith(problem, { leaps: true })],
    },
  ];
}

function robotWith(
  problem: Problem,
  { turns = [1, 3], ring = CLOCKWISE, leaps }: Habits,
): WrongSolver {
  return withRules(problem, (_, factory) => ({
    moves(from, go) {
      const heading = from.heading!;
      let to = ahead(from, heading);
      for (let cells = 1; cells <= REACH && contains(factory, to); cells++) {
        if (factory.cells[indexAt(factory, to)] === FLOOR)
          go({ row: to.row, col: to.col, heading });
        else if (!leaps) break;
        to = ahead(to, heading);
      }
      for (const turn of turns) go({ ...from, heading: ring[(ring.indexOf(heading) + turn) % 4]! });
    },
  }));
}
