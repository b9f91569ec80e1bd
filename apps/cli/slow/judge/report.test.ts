import { faultsFor, generateCase, Random } from "@gridwalk/cases";
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { functionRunner, Tester } from "@gridwalk/judge";
import { counterexampleOf } from "@gridwalk/report";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { explanationOf } from "../../../../packages/diagnosis/src/index.js";
import { say } from "../../../../packages/diagnosis/src/words/phrase.js";
import { asText } from "../../src/judge/report-text.js";

const PLAIN = { colours: picocolors.createColors(false), width: Infinity };
const SENTENCE = say("failedBesideOther", { part: 10, whole: 10 }, "heading");

/** A report on a wrong answer of this side, with as many words as a diagnosis ever has. */
async function report(
  name,
  side,
  { subject = {}, options = {}, stdout = "7777\n", stderr = "", more = {} } = {},
) {
  const entry = entryNamed(name);
  const problem = problemOf(entry);
  const made = generateCase(problem, new Random(1), { rows: side, cols: side });
  const counterexample = await new Tester(
    problem,
    functionRunner(() => ({ stdout, stderr })),
  ).run([made]);
  const diagnosis = {
    counterexample,
    failingCase: 0,
    fault: faultsFor(problem, {}).find(({ id }) => id === "route-shut-out"),
    evidence: [SENTENCE, SENTENCE, SENTENCE],
    highlighted: [{ row: 1, col: 1 }],
    ...more,
  };
  const assessment = {
    ...{ verdict: "WA", program: subject.name ?? "a.cpp", notes: [], warnings: [] },
    ...explanationOf(diagnosis),
    counterexample: counterexampleOf(problem, diagnosis),
    tally: { cases: 12, largestSide: side },
    peak: { seconds: 0.02, megabytes: 4 },
  };
  const repeat = `gridwalk judge ${name} a.cpp --seed 1`;
  const about = {
    problem,
    entry,
    argument: name,
    name: "a.cpp",
    language: "en",
    repeat,
    ...subject,
  };
  const text = await asText(about, assessment, { ...PLAIN, ...options });
  return { text, lines: text.trimEnd().split("\n"), input: counterexample.input };
}

const NAMES = ["monocycle", "swim", "mirror", "patrol", "keys", "robot", "marbles"];

test.for(NAMES)("a report on a small %s fits a screen, with one picture", async (name) => {
  for (const side of [4, 6]) {
    const { text, lines } = await report(name, side);
    expect(lines.length).toBeLessThan(40);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(lines[0]).toBe("WA  a.cpp: wrong answer");
    expect(lines[1]).toContain("0.02 s and 4 MB");
    expect(text.match(/The right route|There is no route/g)).toHaveLength(1);
    expect(lines.at(-2)).toMatch(new RegExp(`gridwalk problems ${name}$`));
    expect(lines.at(-1)).toContain(`gridwalk problems ${name} --solution`);
  }
});

test.for([15, 50, 300])("at side %i the verdict is still on the last screen", async (side) => {
  const { lines } = await report(side === 15 ? "swim" : "one-wall", side);
  expect(lines.slice(-39)).toContain("WA  a.cpp: wrong answer");
});

test("the saved report holds the whole input and the route in words", async () => {
  const { text, input } = await report("one-wall", 100, { options: { whole: true } });
  expect(text).toContain(input.replaceAll(/^(?=.)/gm, "  "));
  expect(text).toContain("To repeat");
});

test("a problem file with no solution is not said to have one", async () => {
  const { lines } = await report("mirror", 4, {
    subject: { entry: undefined, argument: "my file.mjs" },
  });
  expect(lines.at(-1)).toMatch(/gridwalk problems ['"]my file\.mjs['"]$/);
});

test("a long path and a wild output stay text, and stay on the screen", async () => {
  const subject = { name: `${"제출/".repeat(30)}Main.java` };
  const { text, lines } = await report("mirror", 4, {
    subject,
    stdout: `\x1b[2J${"가".repeat(99)}\n`.repeat(99),
  });
  expect(text).not.toContain("\x1b");
  expect(lines[0]).toMatch(/^WA {2}….*Main\.java: wrong answer$/);
  expect(lines.slice(-39)).toContain(lines[0]);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
});

const DEBUGGING = Array.from({ length: 50 }, (_, line) => `state ${line}\n`).join("");

test("the last lines of the error output are on the screen, and all of them under --input", async () => {
  const { text, lines } = await report("mirror", 4, { stderr: DEBUGGING });
  expect(lines.length).toBeLessThan(40);
  expect(text).toContain("state 49");
  expect(text).not.toContain("state 0");
  const options = { flags: { input: "a.txt" } };
  const given = await report("mirror", 4, { stderr: DEBUGGING, options });
  expect(given.text).toContain(DEBUGGING.replaceAll("state", "  state"));
});

test("--out is advised only where it was not given", async () => {
  expect((await report("mirror", 4)).text).toContain("add --out");
  const options = { flags: { out: "saved" } };
  expect((await report("mirror", 4, { options })).text).not.toContain("add --out");
});

test("an AC under --input says that the suite was not run", async () => {
  const assessment = {
    ...{ verdict: "AC", notes: [], warnings: [], tally: { cases: 1, largestSide: 3 } },
    peak: { seconds: 0, megabytes: 1 },
  };
  const text = (flags) =>
    asText({ name: "a.cpp", language: "en" }, assessment, { ...PLAIN, flags });
  expect(await text({ input: "a.txt" })).toContain("not the suite");
  expect(await text({})).not.toContain("not the suite");
});

test.for(NAMES)(
  "a Korean report on %s fits a screen, and leaves no English sentence",
  async (name) => {
    const { text, lines } = await report(name, 6, { subject: { language: "ko" } });
    expect(lines[0]).toBe("WA  a.cpp: 틀렸습니다");
    expect(text).toContain("실수: route-shut-out");
    expect(text).toContain("[ ] 표시한 칸");
    expect(text).not.toMatch(/\b(the|of|it|is|output|route)\b(?!-)/i);
    expect(lines.length).toBeLessThan(40);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  },
);
