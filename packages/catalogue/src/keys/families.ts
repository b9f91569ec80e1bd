// Keys and doors thrown down at random seldom open a long route, so these lay them along one.
import { type Families, familiesOf, type Random } from "@gridwalk/cases";
import type { Size } from "@gridwalk/grid-core";
import { cellAt, FLOOR, indexAt, type Problem, type Puzzle, settled } from "@gridwalk/problem";

export const families: Families = [
  {
    name: "locked",
    summary: "doors along the way out, and several copies of each key",
    generate(random, size, problem) {
      const { maze, route } = bare(random.pick(["maze", "loops"]), random, size, problem);
      const cells = maze.cells.slice();
      const put = (kind: number, index: number | undefined): void => {
        if (index !== undefined && cells[index] === FLOOR) cells[index] = kind;
      };
      const pairs = random.shuffled(pairsOf(problem));
      for (const { key, door } of pairs.slice(0, random.between(1, 1 + route.length / 4))) {
        const at = random.between(route.length >> 1, route.length - 2);
        put(door, route[at]);
        put(key, random.between(0, cells.length - 1));
        for (let left = random.between(1, 2); left > 0; left--) {
          put(key, route[random.between(1, at - 1)]);
        }
      }
      return settled(problem.layout, { ...maze, cells });
    },
  },
  {
    name: "to-and-fro",
    summary: "each key lies at the far end from its door: the longest answers",
    generate(random, size, problem) {
      const { maze, route } = bare(random.pick(["corridor", "staircase"]), random, size, problem);
      const cells = maze.cells.slice();
      const pairs = random
        .shuffled(pairsOf(problem))
        .slice(0, Math.max(0, (route.length - 3) >> 1));
      // From the exit back to the start, the things to reach lie at the two ends in turn.
      const open = route.slice(0, -1);
      for (const [turn, { key, door }] of pairs.entries()) {
        const [near, far] = [open.pop()!, open.shift()!];
        cells[turn % 2 === 0 ? near : far] = door;
        cells[turn % 2 === 0 ? far : near] = key;
      }
      const start = { name: maze.places[0]!.name, ...cellAt(maze, random.pick(open) ?? 0) };
      return settled(problem.layout, { ...maze, cells, places: maze.places.with(0, start) });
    },
  },
];

/** A puzzle of that family with no keys or doors and one exit, and the cells of its route. */
function bare(
  name: string,
  random: Random,
  size: Size,
  problem: Problem,
): { maze: Puzzle; route: number[] } {
  const family = familiesOf(problem).find((each) => each.name === name)!;
  for (let tries = 1; ; tries++) {
    const made = family.generate(random, size, problem);
    if (made.places.length !== 2 && tries < 20) continue;
    const cells = made.cells.map((kind) => (kind === problem.layout.wall ? kind : FLOOR));
    const maze = { ...made, cells };
    return { maze, route: Array.from(problem.route(maze) ?? [], (step) => indexAt(maze, step)) };
  }
}

function pairsOf({ layout }: Problem): { key: number; door: number }[] {
  const kindsNamed = (wanted: string): number[] =>
    layout.kinds.flatMap(({ name }, kind) => (name === wanted ? [kind] : []));
  const doors = kindsNamed("door");
  return kindsNamed("key").map((key, rank) => ({ key, door: doors[rank]! }));
}
