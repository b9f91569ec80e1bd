import { drawSvg, drawText } from "@gridwalk/draw";
import { expect, test } from "vitest";
import { PLAIN, read, SUBJECTS } from "./puzzles.js";

const text = ([subject, puzzle]) => drawText(subject, puzzle, { colours: PLAIN, width: Infinity });
const svg = ([subject, puzzle]) => drawSvg(subject, puzzle, "");

test.each(Object.keys(SUBJECTS))(
  "in Korean, the pictures of %s have no English but its output",
  (name) => {
    const { problem, art } = SUBJECTS[name];
    for (const puzzle of problem.samples.flatMap((sample) => [...problem.read(sample)])) {
      const drawn = [{ problem, art, language: "ko" }, puzzle];
      const { printed } = problem.words("ko").answer(problem.solve(puzzle));
      const shown = `${text(drawn)} ${svg(drawn).replace(/<style>.*?<\/style>|<[^>]*>/gs, " ")}`;
      expect(shown.replaceAll(printed, "").match(/[a-z]{2,}|[A-Z]{3,}/g)).toBeNull();
    }
  },
);

test.each([
  [["1 3", "#J."], "M90 30L90 -30"],
  [["3 3", "###", "#J.", "###"], "M90 90L210 90"],
])("fire's runner steps off the grid %j", (input, line) => {
  expect(svg(read("fire", ...input))).toContain(`d="${line}"`);
  expect(text(read("fire", ...input))).toMatch(
    /^Answer: (\d) minutes?\n.*\n +\1 {2}step off the grid\n$/s,
  );
});

test("a tomato that never ripens is marked, and so is a cell that prints -1", () => {
  const tomato = read("tomato", "3 2", "1 -1 0", "0 0 -1");
  const distances = read("distances", "2 3", "2 0 1", "1 1 0");
  expect(text(tomato)).toMatch(/^Answer: -1 .*\n0 {2}0 ▒▒▒ ×\n.*× never ripens/s);
  expect(text(distances)).toContain("0   0 ▒▒▒▒ -1\n");
  expect(svg(tomato)).toMatch(/class="missed"><path [^>]*d="M120 0h60v60h-60z".*?>×</);
  expect(svg(distances)).toMatch(/class="missed"><path [^>]*d="M120 0h60v60h-60z".*?>-1</);
});

test("a start that the input spells as a digit gets a letter, and a crowd of them no discs", () => {
  const box = (ripe) =>
    svg(read("tomato", "30 2", `${"1 ".repeat(ripe)}${"0 ".repeat(30 - ripe)}`, "0 ".repeat(30)));
  const discs = (picture) =>
    [...picture.matchAll(/class="letter"[^>]*>(.)</g)].map(([, letter]) => letter).join("");
  // One is the legend's, and a crowd has one more for its pattern.
  expect([discs(box(3)), discs(box(25))]).toEqual(["RRRR", "RR"]);
  expect(box(3)).toContain("ripe tomato (1)");
});
