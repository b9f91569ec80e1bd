import { Problem, terrainOf } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { judge, Tester } from "../src/index.js";
import { functionRunner } from "../src/runner.js";

const problem = new Problem(
  {
    name: "row",
    statement: "Walk along the row.",
    limits: { seconds: 1, megabytes: 64 },
    input: {
      cases: [1, Infinity],
      lines: ["rows cols", "grid"],
      numbers: { rows: [1, 1], cols: [1, 40] },
      cells: { floor: "." },
      places: { start: "top left", goal: "top right" },
      alwaysRoute: true,
    },
    rules: ({ start, goal }, { around, same }) => ({
      starts: [start],
      moves: (from, go) => around(from).map((to) => go(to)),
      goal: (state) => same(state, goal),
    }),
    output: (cost) => cost,
  },
  { path: "row.mjs", code: "" },
);

function caseOf(cols) {
  const places = [
    { name: "start", row: 0, col: 0 },
    { name: "goal", row: 0, col: cols - 1 },
  ];
  return problem.legalCase({ ...terrainOf({ rows: 1, cols }, () => 0), places, numbers: {} });
}

const fileOf = (lengths) => ({ cases: lengths.map(caseOf) });

// The suite has the lengths 1 to 10. Only the long file has 20 and 21, and only further files 30.
const SUITE_CASES = 10;
const LONG = Array.from({ length: 200 }, (_, index) => ({ 3: 21, 150: 20 })[index] ?? 2);
const suite = {
  filesAsMade: () => suite.files(),
  *files() {
    for (let length = 1; length <= SUITE_CASES; length += 2) yield fileOf([length, length + 1]);
  },
  longFile: () => fileOf(LONG),
  *furtherFiles() {
    yield fileOf([5]);
    for (;;) yield fileOf([30]);
  },
};

const answers = (lengths) => lengths.map((length) => `${length - 1}\n`).join("");

/** Judges a function that gets the lengths of the rows in a file. */
function judged(program, { jobs = 2, budget = { seconds: 0 }, cases, whole, recheck } = {}) {
  const runner = functionRunner((input) => program(input.match(/\.+/g).map((row) => row.length)));
  const plan = cases ? { ...fileOf(cases), whole } : { suite, budget, recheck };
  return judge(new Tester(problem, runner, { jobs }), plan);
}

const failingOn = (length, reply) => (lengths) =>
  lengths.includes(length) ? reply : answers(lengths);

test("with no budget, an AC has still passed the whole suite and the long file", async () => {
  expect(await judged(answers)).toMatchObject({
    verdict: "AC",
    tally: { cases: SUITE_CASES + 200, largestSide: 21 },
    warnings: [],
  });
});

test("a budget only adds cases", async () => {
  const { tally } = await judged(answers, { budget: { files: 7 } });
  expect(tally).toMatchObject({ cases: SUITE_CASES + 207 });
  expect((await judged(answers, { budget: { seconds: 1e-9 } })).tally.cases).toBeGreaterThan(
    SUITE_CASES + 200,
  );
  expect((await judged(failingOn(30, "0\n"), { budget: { files: 2 } })).verdict).toBe("WA");
});

test.each([
  ["WA", "0\n"],
  ["RE", { status: "SIGSEGV" }],
  ["TLE", { seconds: Infinity }],
  ["MLE", { megabytes: 65 }],
])("%s on the suite's last file is the verdict, whatever the jobs", async (verdict, reply) => {
  for (const jobs of [1, 5]) {
    const judgement = await judged(failingOn(10, reply), { jobs });
    expect(judgement).toMatchObject({ verdict, tally: { cases: SUITE_CASES } });
    expect(judgement.failure.input).toContain("\n1 10\n");
  }
});

test("the cases are counted up to the first file that fails, whatever the jobs", async () => {
  for (const jobs of [1, 5]) expect((await judged(failingOn(3, ""), { jobs })).tally.cases).toBe(4);
});

test("a suite file that is too slow only as a whole is a TLE", async () => {
  const slow = (lengths) => ({ stdout: answers(lengths), seconds: 0.6 * lengths.length });
  expect((await judged(slow)).verdict).toBe("TLE");
});

test("the peak is the most that any run used", async () => {
  const using = (lengths) => ({
    stdout: answers(lengths),
    seconds: lengths.includes(3) ? 0.5 : 0.1,
    megabytes: lengths.includes(9) ? 60 : 10,
  });
  expect((await judged(using)).peak).toEqual({ seconds: 0.5, megabytes: 60 });
  const untold = (lengths) => ({ stdout: answers(lengths), megabytes: null });
  expect((await judged(untold)).peak.megabytes).toBeNull();
});

const TOO_LONG = [
  ["RE", (lengths) => (lengths.length > 20 ? { status: 1 } : answers(lengths))],
  ["TLE", (lengths) => ({ stdout: answers(lengths), seconds: lengths.length / 50 })],
];

test.each(TOO_LONG)("%s on the long file alone is a warning", async (verdict, program) => {
  const judgement = await judged(program);
  expect(judgement.verdict).toBe("AC");
  expect(judgement.warnings.map(({ en }) => en)).toEqual([
    expect.stringContaining(`200 cases gets ${verdict}`),
  ]);
  expect(judgement.peak.seconds).toBeLessThan(1);
});

test.each(TOO_LONG)("%s on a long --input is the verdict", async (verdict, program) => {
  const { failure } = await judged(program, { cases: LONG });
  expect(failure.verdict).toBe(verdict);
  expect(failure.cases).toHaveLength(200);
});

test("a wrong answer behind the long file's cut-off is still found", async () => {
  const program = (lengths) => ({
    stdout: failingOn(20, "0\n")(lengths),
    seconds: lengths.length / 50,
  });
  expect((await judged(program)).verdict).toBe("WA");
});

test("a case that spoils a much later one in the long file is a fault", async () => {
  const program = (lengths) =>
    lengths.includes(20) && lengths.includes(21) ? "0\n" : answers(lengths);
  const { verdict, failure } = await judged(program);
  expect(verdict).toBe("WA");
  expect(failure.cases.length).toBeLessThanOrEqual(8);
});

test("PE promises right answers, so a later wrong one takes its place", async () => {
  const indented = (lengths) => ` ${answers(lengths)}`;
  expect(await judged(indented)).toMatchObject({
    verdict: "PE",
    tally: { cases: SUITE_CASES + 200 },
  });
  const worse = (lengths) => (lengths.includes(10) ? "0\n" : indented(lengths));
  expect((await judged(worse)).verdict).toBe("WA");
});

test("a failure that does not repeat is kept, and said to be unsteady", async () => {
  let runs = 0;
  const { verdict, isUnsteady } = await judged((lengths) =>
    runs++ === 0 ? "9\n" : answers(lengths),
  );
  expect(verdict).toBe("WA");
  expect(isUnsteady).toBe(true);
});

test("--input gives the case that fails, or the whole file where that is asked for", async () => {
  const shown = async (whole) =>
    (await judged(failingOn(20, { status: 1 }), { cases: LONG, whole })).failure;
  expect((await shown(false)).cases).toEqual([caseOf(20)]);
  expect((await shown(true)).cases).toHaveLength(200);
});

test.each([
  ["is mended", answers, "AC", "AC", SUITE_CASES + 200],
  ["is mended, and the suite fails", failingOn(1, "9\n"), "AC", "WA", 2],
  ["still fails, where the suite would pass", failingOn(33, "9\n"), "WA", "WA", 1],
  ["has only a bad layout", failingOn(33, " 32\n"), "PE", "PE", SUITE_CASES + 200],
])("an old counterexample that %s is told of first", async (_, program, told, verdict, cases) => {
  const events = [];
  const recheck = { ...fileOf([33]), onVerdict: (each) => events.push(each) };
  const noted = (lengths) => events.push(lengths) && program(lengths);
  expect(await judged(noted, { recheck })).toMatchObject({ verdict, tally: { cases } });
  expect(events.slice(0, 2)).toEqual([[33], told]);
});

test("a wrong answer on a small trap is told before a time-out that came first", async () => {
  const [slow, wrong] = [...suite.files()].slice(1, 3);
  const files = [slow, { ...wrong, isTrap: true }];
  const inputOf = ({ cases }) => problem.input(cases.map(({ puzzle }) => puzzle));
  const runner = functionRunner((input) =>
    input === inputOf(slow) ? { seconds: Infinity } : "0\n",
  );
  const plan = { suite: { ...suite, filesAsMade: () => files }, budget: { files: 0 } };
  expect(await judge(new Tester(problem, runner), plan)).toMatchObject({
    verdict: "WA",
    failure: { cases: wrong.cases },
    slowToo: { verdict: "TLE", cases: slow.cases },
  });
});
