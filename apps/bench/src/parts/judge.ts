import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Job, Lab } from "../lab.js";
import { UNTUNED_PROBLEMS } from "../largest-inputs.js";
import { PROBLEMS } from "../maps.js";
import type { Rows } from "../table.js";

const PROGRAMS = join(import.meta.dirname, "../../../../test-support/programs/sources");

const RIGHT = [
  "monocycle/Main.java",
  "monocycle/states.py",
  "swim/Waiting.java",
  "swim/earliest.py",
  "mirror/Priority.java",
  "mirror/heap.py",
];

/** A right program, a slip to put in it, the verdict that this gets, and the seconds allowed. */
const WRONG = [
  ["swim/seconds.cpp", "return s.t;", "return s.t + 1;", "WA"],
  ["swim/Waiting.java", "answer = at[2];", "answer = at[2] + 1;", "WA"],
  ["monocycle/states.py", "{start: 0}", "{start: 1}", "WA"],
  [
    "swim/seconds.cpp",
    "q.push({sr, sc, 0});",
    "for (volatile long long i = 0; i < 1LL << 4 * n; i++); q.push({sr, sc, 0});",
    "TLE",
  ],
  ["monocycle/Main.java", "return -1;", "for (;;);", "TLE"],
  [
    "monocycle/states.py",
    "    while queue:",
    "    while m * n > 99: pass\n    while queue:",
    "TLE",
  ],
] as const;

/**
 * How long `gridwalk judge --budget 0` takes, from its start to its report, build included.
 * For a right C++ program for maze, swim or monocycle, the aim is 3 s the first time.
 */
export function* judge(lab: Lab): Rows {
  const row = (problem: string, path: string, verdict: string): string[] => {
    const args = [
      "judge",
      problem,
      path,
      "--budget",
      "0",
      "--seed",
      `${lab.settings.seed}`,
      "--json",
    ];
    const job: Job = { ...lab.command(...args), status: verdict === "AC" ? 0 : 1 };
    lab.emptyCache();
    const [first] = lab.race([job], 1);
    const [{ seconds, outputs }] = lab.race([job], 1);
    const report: { verdict: string; casesRun: number } = JSON.parse(outputs[0]!);
    if (report.verdict !== verdict)
      throw new Error(`${path} got ${report.verdict}, not ${verdict}`);
    const times = [first.seconds, seconds].map((time) => `${time.toFixed(1)} s`);
    return [problem, extname(path), verdict, `${report.casesRun}`, ...times];
  };
  const problemOf = (file: string): string => file.split("/")[0]!;

  yield ["problem", "language", "verdict", "cases", "first time", "with the cache"];
  const problems: readonly string[] = lab.settings.problems ?? [...PROBLEMS, ...UNTUNED_PROBLEMS];
  const isWanted = (file: string): boolean => problems.includes(problemOf(file));
  for (const problem of problems) {
    const [{ outputs }] = lab.race([lab.command("problems", problem, "--solution")], 1);
    yield row(problem, lab.save(problem, outputs[0]!, ".cpp"), "AC");
  }
  for (const file of RIGHT.filter(isWanted)) yield row(problemOf(file), join(PROGRAMS, file), "AC");
  for (const [file, right, wrong, verdict] of WRONG.filter(([file]) => isWanted(file))) {
    const text = readFileSync(join(PROGRAMS, file), "utf8").replace(right, wrong);
    yield row(problemOf(file), lab.save("wrong", text, extname(file)), verdict);
  }
}
