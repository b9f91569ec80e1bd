import { figuresOf, type Lab, requireAgreement } from "../lab.js";
import { FAMILIES, PROBLEMS } from "../maps.js";
import { mb, ms, type Rows, times } from "../table.js";

type Figure = "seconds" | "answer";

/** How much the search time for each cell grows when the side is four times as long. */
export function* growth(lab: Lab): Rows {
  const { side } = lab.settings;
  yield ["problem", "map", "C++", "gridwalk"];
  for (const problem of PROBLEMS) {
    for (const family of FAMILIES) {
      const [small, large] = [side / 4, side].map((each) => {
        const file = lab.map(problem, family, each);
        const [whole, reading] = lab.race([
          lab.baseline(problem, file),
          lab.baseline("read-only", file),
        ]);
        const [ours] = lab.race(
          [lab.probe("solver", problem, "solve", file, `${lab.settings.runs}`)],
          1,
        );
        return [whole.cpuSeconds - reading.cpuSeconds, figuresOf<Figure>(ours).seconds].map(
          (time) => time / each ** 2,
        );
      });
      yield [problem, family, ...[0, 1].map((who) => times(large![who]! / small![who]!))];
    }
  }
}

/** One corridor of a million cells: wound through a square, half of which is wall, or laid straight. */
export function* shapes(lab: Lab): Rows {
  const side = Math.round(Math.SQRT2 * 1000);
  const sizes = [
    [side, side],
    [1, 1e6],
    [1e6, 1],
  ];
  yield ["problem", ...sizes.map((size) => size.join(" × "))];
  for (const problem of PROBLEMS) {
    const results = lab.race(
      sizes.map((size) => lab.probe("corridor", problem, ...size.map(String))),
    );
    yield [problem, ...results.map((result) => ms(figuresOf<Figure>(result).seconds))];
  }
}

export function* routes(lab: Lab): Rows {
  yield ["problem", "slowest solve", "slowest findRoute", "times as long", "peak memory"];
  for (const problem of PROBLEMS) {
    const all = FAMILIES.map((family) => {
      const file = lab.map(problem, family);
      const results = lab.race([
        lab.probe("solver", problem, "solve", file, "1"),
        lab.probe("solver", problem, "findRoute", file, "1"),
      ]);
      const [solved, routed] = results.map(figuresOf<Figure>);
      requireAgreement(`${problem} ${family}`, [solved!.answer, routed!.answer]);
      return [solved!.seconds, routed!.seconds, results[1].bytes];
    });
    const [solve = 0, route = 0, bytes = 0] = [0, 1, 2].map((i) =>
      Math.max(...all.map((row) => row[i]!)),
    );
    yield [problem, ms(solve), ms(route), times(route / solve), mb(bytes)];
  }
}
