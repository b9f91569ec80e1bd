import { Random } from "@gridwalk/cases";
import { CATALOGUE, entriesNamed, problemOf } from "@gridwalk/catalogue";
import { fieldsOf, inLanguage, validateInput } from "@gridwalk/problem";
import { describe, expect, test } from "vitest";
import { englishIn } from "../../../test-support/korean.js";
import { blocksOf } from "../src/export/statement/blocks.js";
import { statementOf } from "../src/problems/statement.js";
import { gridwalk } from "../test/command.js";

const DECLARATIONS = "def function int vector string public String maps board";

function errorOf(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
}

describe.each(CATALOGUE)("in Korean, $file.name", (entry) => {
  const problem = problemOf(entry);
  const words = problem.words("ko");
  const printed = problem.output(problem.name === "distances" ? [] : [1, null]);
  const own = [problem.name, entry.judge, printed, ...problem.samples];

  test("has no English in its statement, and is known by its title", () => {
    const text = statementOf(problem, entry.judge, "ko") + entry.summary.ko + entry.teaches.ko;
    expect(englishIn(text, DECLARATIONS, ...own)).toEqual([]);
    const exported = blocksOf({ problem, entry }, "ko").map(({ text, lines }) => text ?? lines);
    expect(englishIn(`${exported}`, ...own)).toEqual([]);
    expect(entriesNamed(words.title.replaceAll(" ", "").normalize("NFD"))).toContain(entry);
  });

  test("has a word for each field, value, action and answer", () => {
    const said = problem.samples.flatMap((sample) =>
      [...problem.read(sample)].flatMap((puzzle) => {
        const { state, starts, moves, hazard } = problem.rules(puzzle);
        const { parts, others } = fieldsOf(problem, state);
        const actions = [];
        for (const from of [
          ...starts,
          ...Array.from(problem.route(puzzle) ?? [], (step) => step.state),
        ]) {
          moves(from, (_, __, action = "move") => actions.push(words.action(action)), 0);
        }
        return [
          ...actions,
          ...parts.map((part) => words.field(part)),
          ...others.flatMap(({ name, count }) =>
            Array.from({ length: count }, (_, value) => words.value(name, value)),
          ),
          ...Object.values(words.answer(problem.solve(puzzle))),
          hazard && words.place(hazard.name),
        ];
      }),
    );
    expect(englishIn(said.join(" "), printed)).toEqual([]);
    expect(words.hasUnit).toBe(true);
  });

  test("has no English in the errors of damaged inputs", () => {
    const random = new Random(1);
    const pieces = [
      "",
      "\n",
      " ",
      "7",
      "?",
      "-",
      "999",
      "\n1\n",
      ...problem.samples[0].slice(0, 30),
    ];
    const errors = Array.from({ length: 150 }, () => {
      const sample = random.pick(problem.samples);
      const at = random.between(0, sample.length);
      const input =
        sample.slice(0, at) + random.pick(pieces) + sample.slice(at + random.pick([0, 1, 8]));
      const bytes = new TextEncoder().encode(input);
      return [
        () => [...problem.read(bytes)],
        () => validateInput(problem, { name: "", bytes }),
      ].flatMap((read) => errorOf(read) ?? []);
    }).flat();
    expect(errors.length).toBeGreaterThan(100);
    for (const error of errors) {
      const { message, hint } = inLanguage(error, "ko");
      // What stands in quotes is from the input.
      expect(englishIn(`${message} ${hint}`.replace(/".*"/, "")), error.message).toEqual([]);
    }
  });
});

test("a plain solve reports in the user's language, and takes a Korean title", () => {
  const env = { GRIDWALK_LANG: "ko" };
  expect(gridwalk(["solve"], { input: "2\n#.\n#\n", env }).stderr).toContain(
    "<stdin>:3:2: 2번째 행의 칸이 2개가 아니라 1개입니다",
  );
  expect(gridwalk(["solve", "숨바꼭질"], { input: "1 4\n" }).stdout).toBe("2\n");
});

test("--lang wins over GRIDWALK_LANG, in an error too", () => {
  const { stderr } = gridwalk(["validate", "maze", "--lang=ko"], { env: { GRIDWALK_LANG: "en" } });
  expect(stderr).toContain("파일이 비어 있습니다");
});
