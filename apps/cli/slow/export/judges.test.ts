// Each judge's rule is written here again from its source, and shares nothing with the export's.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasTool } from "../../../../test-support/tools.js";
import { ENV, gridwalk, ROOT, scratchFolder } from "../../test/command.js";
import { exported, itemIn } from "../../test/export/exported.js";
import { sharedFolder } from "./runnable.js";

const canRun = process.platform !== "win32" && ["g++", "gcc", "javac", "python3"].every(hasTool);
const scratch = sharedFolder();

const trimmed = (text) => text.replace(/ +$/gm, "").trimEnd();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The share of its time limit that a program uses. It throws where the judge would not run it. */
const RULES = {
  hustoj({ seconds }, times, language) {
    const limit = seconds + (language === "cpp" ? 0 : 2);
    return sum(times) / (limit > 300 ? 1 : limit);
  },
  hydro({ seconds }, times, language) {
    const limit = seconds * (language === "java" ? 2 : 1);
    expect(times.length).toBeLessThanOrEqual(100);
    expect(limit * times.length).toBeLessThanOrEqual(60);
    return Math.max(...times) / limit;
  },
  qingdaou({ seconds }, times) {
    expect(seconds).toBeLessThanOrEqual(60);
    return Math.max(...times) / seconds;
  },
  domjudge: ({ seconds }, times) => Math.max(...times) / seconds,
};

/** An export as the judge has it once it is imported. */
function imported(problem, judge) {
  const folder = scratchFolder();
  const isAlike = ({ answer }, output) => trimmed(output) === trimmed(answer);
  if (judge === "domjudge") {
    const { files, tests } = exported(problem, folder);
    return {
      seconds: Number(files["domjudge-problem.ini"].split("=")[1]),
      tests,
      isRight: isAlike,
    };
  }
  const path = join(folder, "a.xml");
  const { status, stderr } = gridwalk(["export", problem, "--fps", path, "--for", judge]);
  expect(status, stderr).toBe(0);
  const item = itemIn(readFileSync(path, "utf8"));
  const tests = item.test_input.map((input, at) => ({
    input: input["#text"],
    answer: item.test_output[at]["#text"],
  }));
  expect(tests.length).toBeGreaterThanOrEqual(5);
  if (judge === "hustoj") {
    tests.push({ input: [item.sample_input].flat()[0], answer: [item.sample_output].flat()[0] });
  }
  const isRight = judge === "qingdaou" ? qingdaouCheck(item.spj, folder) : isAlike;
  return { seconds: Number(item.time_limit["#text"]), tests, isRight };
}

function qingdaouCheck(spj, cwd) {
  if (!spj) return ({ answer }, output) => output.trimEnd() === answer.trimEnd();
  writeFileSync(join(cwd, "spj.c"), spj["#text"]);
  execFileSync("gcc", ["-O2", "-std=c17", "-Wall", "-Werror", "spj.c", "-o", "spj"], { cwd });
  return ({ input }, output) => {
    writeFileSync(join(cwd, "in"), input);
    writeFileSync(join(cwd, "out"), output);
    const { status } = spawnSync("./spj", ["in", "out"], { cwd });
    expect([0, 1]).toContain(status);
    return status === 0;
  };
}

/** Builds a program, and gives a function that runs it once for each input. */
function timed(source) {
  const [name, language] = basename(source).split(".");
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  const binary = join(scratch, name);
  if (language === "cpp") execFileSync("g++", ["-O2", "-o", binary, source]);
  if (language === "java") execFileSync("javac", ["-d", scratch, source]);
  // With -E, no variable of this machine turns off Python's buffering.
  const commands = {
    cpp: [binary],
    java: ["java", "-cp", scratch, name],
    py: [python, "-E", source],
  };
  const args = ["-S", join(import.meta.dirname, "cpu-time.py"), ...commands[language].map(String)];
  const runs = new Map();
  return (input) => {
    if (!runs.has(input)) {
      const options = { input, encoding: "utf8", env: ENV, maxBuffer: 1 << 28 };
      const { status, stdout, stderr } = spawnSync(`${python}`, args, options);
      expect(status, stderr).toBe(0);
      runs.set(input, { output: stdout, seconds: Number(stderr.trim().split("\n").at(-1)) });
    }
    return runs.get(input);
  };
}

const ALL = Object.keys(RULES);

/** The first judge's test runs Python on the whole suite, which is slow on a busy machine. */
const LONG = { timeout: 1_800_000 };

describe.skipIf(!canRun).each([
  ["maze", ["Maze.java", "maze.py"], ALL],
  ["toll", ["toll.py"], ALL],
  ["tomato", ["tomato.py"], ALL],
  ["distances", ["Distances.java", "distances.py"], ALL],
  // Python takes minutes for the whole suite.
  ["k-walls", ["k-walls.py"], ["hydro"]],
])("plain right programs for %s", (problem, names, judges) => {
  const sources = [
    join(ROOT, "packages", "catalogue", "src", problem, "solution.cpp"),
    ...names.map((name) => join(import.meta.dirname, "plain", name)),
  ];
  let programs: ReturnType<typeof timed>[];

  test.each(judges)("pass on %s with half of the time to spare", LONG, (judge) => {
    programs ??= sources.map(timed);
    const made = imported(problem, judge);
    for (const [at, source] of sources.entries()) {
      const runs = made.tests.map(({ input }) => programs[at](input));
      const right = made.tests.filter((each, index) => made.isRight(each, runs[index].output));
      expect(right.length, source).toBe(made.tests.length);
      const times = runs.map(({ seconds }) => seconds);
      const share = RULES[judge](made, times, source.split(".").at(-1));
      expect.soft(share, source).toBeLessThanOrEqual(0.5);
    }
  });
});

test.skipIf(!canRun)(
  "the checker for QingdaoU forgives blanks at a line's end, and no more",
  () => {
    const { tests, isRight } = imported("monocycle", "qingdaou");
    const several = tests.find(({ answer }) => answer.includes("\n\n"));
    const { answer } = several;
    const right = [answer, answer.trimEnd(), `${answer}\n \n`, answer.replaceAll("\n", " \r\n")];
    const wrong = [
      "",
      answer.toUpperCase(),
      answer.replace("\n\n", "\n"),
      answer.replace(" ", ""),
      `${answer}0\n`,
      tests.find((other) => other.answer !== answer).answer,
    ];
    expect([...right, ...wrong].filter((output) => isRight(several, output))).toEqual(right);
  },
);
