import { execFileSync } from "node:child_process";
import { figuresOf, type Lab, requireAgreement } from "../lab.js";
import type { Timing } from "../probes/tasks.js";
import { geometricMean, ms, type Rows, times } from "../table.js";
import { TASKS } from "../tasks/index.js";

const FAMILIES = ["random", "maze"] as const;

/** The engine against loops written by hand, in CPU time. It needs no compiler. */
export function* engine(lab: Lab): Rows {
  const { side, seed, runs } = lab.settings;
  const time = (...names: string[]): Timing[] => {
    const [node, ...args] = lab.probe(
      "tasks",
      ...[side / 4096, seed, runs].map(String),
      ...names,
    ).argv;
    return JSON.parse(execFileSync(node!, args, { encoding: "utf8" }));
  };
  yield ["task", "by hand", "engine", "times as long", "first call", "in one process"];
  const names = Object.keys(TASKS);
  const together = time(...names);
  const ratios: number[][] = [];
  for (const [i, name] of names.entries()) {
    const { hand, engine, ratio, firstRatio } = time(name)[0]!;
    ratios.push([ratio, firstRatio, together[i]!.ratio]);
    yield [name, ms(hand), ms(engine), ...ratios[i]!.map(times)];
  }
  const means = [0, 1, 2].map((column) => geometricMean(ratios.map((row) => row[column]!)));
  yield ["mean", "", "", ...means.map(times)];
}

/** The engine against other JavaScript libraries. */
export function* peers(lab: Lab): Rows {
  const scale = lab.settings.side / 4096;
  const contests = [
    { task: "monocycle", side: 200, libraries: ["gridwalk", "ngraph.path"] },
    { task: "four-way", side: 1024, libraries: ["gridwalk", "ngraph.path", "pathfinding"] },
    { task: "short", side: 1024, libraries: ["gridwalk", "easystarjs"] },
  ];
  yield ["task", "map", "library    ", "set-up", "search", "total", "times as long"];
  for (const { task, side, libraries } of contests) {
    for (const family of task === "short" ? FAMILIES.slice(0, 1) : FAMILIES) {
      const file = lab.map("monocycle", family, Math.max(Math.ceil(side * scale), 16));
      const results = lab.race(libraries.map((library) => lab.probe("peer", task, library, file)));
      const figures = results.map(figuresOf<"setUp" | "search" | "total" | "answer">);
      requireAgreement(
        task,
        figures.map(({ answer }) => answer),
      );
      for (const [i, { setUp, search, total }] of figures.entries()) {
        yield [
          task,
          family,
          libraries[i]!,
          ms(setUp),
          ms(search),
          ms(total),
          times(total / figures[0]!.total),
        ];
      }
    }
  }
}
