import {
  type Fault,
  HEADING_ORDERS,
  ownId,
  type Survey,
  withMoves,
  withoutMoves,
  withRules,
} from "@gridwalk/faults";
import { ahead, type Cell, turnLeft, turnRight } from "@gridwalk/grid-core";
import { contains, indexAt, type Puzzle, sameCell } from "@gridwalk/problem";

/** How a program picks its one direction, from what is beside the door each way. */
type Choice = (beside: (heading: number) => string) => number | undefined;

const CHOICES: Choice[] = [
  ...[0, 1, 2, 3].map(
    (heading): Choice =>
      () =>
        heading,
  ),
  ...HEADING_ORDERS.flatMap((order) => [
    // The first way that is open, by one idea of that or another.
    ...[".!#", ".!", ".!#*"].map(
      (open): Choice =>
        (beside) =>
          order.find((heading) => open.includes(beside(heading))),
    ),
    // Away from the edge, or a fixed way from a door that is not on one.
    ...[undefined, 0, 1, 2, 3].map(
      (otherwise): Choice =>
        (beside) =>
          order.find((heading) => beside(heading ^ 2) === "edge") ?? otherwise,
    ),
  ]),
];

export function faults({ problem }: Survey): Fault[] {
  const glyphAt = (house: Puzzle, cell: Cell): string => {
    if (!contains(house, cell)) return "edge";
    if (house.places.some((door) => sameCell(door, cell))) return "#";
    return problem.layout.kinds[house.cells[indexAt(house, cell)]!]!.glyph;
  };
  return [
    {
      id: ownId("one-start-direction"),
      does: {
        en: "send the light from the door in one direction only",
        ko: "문에서 빛을 한 방향으로만 보내는",
      },
      advice: {
        en: "A door may stand anywhere and have several open sides. Start the search with all four directions, each at no cost.",
        ko: "문은 어디에나 있을 수 있고 여러 방향이 뚫려 있을 수 있습니다. 네 방향 모두 비용 0으로 탐색을 시작하세요.",
      },
      solvers: CHOICES.map((choose) =>
        withRules(problem, ({ starts }, house) => {
          const chosen = choose((heading) => glyphAt(house, ahead(starts[0]!, heading)));
          return { starts: starts.filter(({ heading }) => heading === chosen) };
        }),
      ),
    },
    {
      id: ownId("mirror-compulsory"),
      does: {
        en: "put a mirror on every spot (!) that the light meets",
        ko: "빛이 만나는 ! 칸마다 거울을 설치하는",
      },
      advice: {
        en: "A spot may stay empty, and the best route may pass straight through one. On a spot, try going straight on at no cost as well as the two turns.",
        ko: "! 칸은 비워 둘 수 있고, 최적 경로가 그대로 통과할 수 있습니다. ! 칸에서는 두 방향으로 꺾는 것 외에 비용 없이 직진하는 것도 시도하세요.",
      },
      solvers: [
        withoutMoves(
          problem,
          ({ to, action }, house) => action === "pass" && glyphAt(house, to) === "!",
        ),
      ],
    },
    {
      id: ownId("turns-anywhere"),
      does: { en: "put mirrors on empty cells (.) too", ko: "빈칸(.)에도 거울을 설치하는" },
      advice: {
        en: "Only a spot (!) can hold one. Turn the light only on a spot.",
        ko: "거울은 ! 칸에만 설치할 수 있습니다. 빛은 ! 칸에서만 꺾으세요.",
      },
      solvers: [
        withMoves(problem, ({ to, action }, go) => {
          if (action !== "pass") return;
          go(to, 0);
          for (const turn of [turnLeft, turnRight]) go({ ...to, heading: turn(to.heading!) }, 1);
        }),
      ],
    },
    {
      id: ownId("turns-one-way"),
      does: {
        en: "turn the light only to the left, or only to the right",
        ko: "빛을 왼쪽으로만, 또는 오른쪽으로만 꺾는",
      },
      advice: {
        en: "A mirror can be set either way. On a spot, try both turns, and check them against the order of your direction table.",
        ko: "거울은 어느 쪽으로든 놓을 수 있습니다. ! 칸에서는 양쪽으로 모두 꺾어 보고, 방향 배열의 순서와 맞는지 확인하세요.",
      },
      solvers: [turnLeft, turnRight].map((turn) =>
        withoutMoves(problem, ({ from, to }) => to.heading === turn(from.heading!)),
      ),
    },
  ];
}
