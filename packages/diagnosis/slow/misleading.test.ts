// Programs that look as if they had one fault, and have another or none.

import { leastCosts } from "@gridwalk/grid-core";
import { functionRunner, Tester } from "@gridwalk/judge";
import { expect, test } from "vitest";
import { walk } from "../../../test-support/problems.js";
import { PROGRAMS } from "../../../test-support/programs/run.js";
import { withTwoArrivals } from "../src/two-arrivals.js";
import { bundled, diagnosed, programOf } from "../test/diagnosing.js";

const open = (side) => `${side} ${side}\n${`${"0".repeat(side)}\n`.repeat(side)}`;

async function oneWall(bug, options) {
  const subject = await bundled("one-wall");
  return diagnosed(subject, programOf(subject.problem, bug), options);
}

/** A right program, whose time in seconds is given by `timeOf`. */
function timed(problem, timeOf) {
  return functionRunner((input) => {
    const [puzzle] = problem.read(input);
    return { stdout: problem.output([problem.solve(puzzle)]), seconds: timeOf(puzzle) };
  });
}

test.for([
  [(text) => `0 0\n7\n${text}`, "2 extra lines before"],
  [(text) => `${text}7\n`, "1 extra line after"],
])("a bug is found beneath debugging output (%#)", async ([print, lines]) => {
  const found = await oneWall({ print, after: (steps) => steps && steps + 1 });
  expect(found.note).toContain(lines);
  expect(found.note).toContain("wrong too");
  expect(found.mistake.id).toBe("count-off-by-one");
  expect(found.counterexample.outcome.stdout).toContain("7\n");
});

test("a rare bug beneath debugging output is sought in the suite", async () => {
  const { problem } = await bundled("one-wall");
  const cases = [...problem.read(open(9))].map((puzzle) => problem.legalCase(puzzle));
  const after = (steps, { rows }) => (rows === 9 ? null : steps);
  const suite = { files: () => [{ cases, catches: ["route-shut-out"] }] };
  const found = await oneWall({ print: (text) => `here\n${text}`, after }, { suite });
  expect(found.counterexample.outcome.stdout).toBe("here\n-1\n");
});

test("None gets a note of its own", async () => {
  const { note } = await oneWall({ print: (text, [steps]) => (steps > 3 ? "None\n" : text) });
  expect(note).toContain("without a return");
});

test("a failed assertion is given no name", async () => {
  const stderr = "AssertionError\n";
  const print = (text, [steps]) => (steps === 0 ? { status: 1, stderr } : text);
  const { mistake, hint } = await oneWall({ print }, { input: open(1) });
  expect(mistake).toBeNull();
  expect(hint).toContain("own assertions");
});

test("in a yes-or-no problem, a yes where there is no route is false-route", async () => {
  const problem = walk({}, { output: (cost) => (cost === null ? "NO" : "YES") });
  const { mistake } = await diagnosed(
    { problem },
    functionRunner(() => "YES\n"),
  );
  expect(mistake.id).toBe("false-route");
});

test("time that grows in step with the states is told, with no mistake and no endless loop", async () => {
  const subject = await bundled("one-wall");
  const runner = timed(subject.problem, ({ cells }) => cells.length / 4000);
  const { mistake, evidence, notes } = await diagnosed(subject, runner, { input: open(120) });
  expect(mistake).toBeNull();
  expect(evidence.join()).toContain("grows in step with the states");
  expect(notes).toEqual([expect.stringMatching(/each state just takes too long.*count how often/)]);
});

test("a program that takes half a second to start still gets its runs", async () => {
  const subject = await bundled("one-wall");
  const print = (stdout) => ({ stdout, seconds: 0.5 });
  const runner = programOf(subject.problem, { print, leaksCount: true });
  expect((await diagnosed(subject, runner)).mistake.id).toBe("state-leaks");
});

test("waste that goes over the limit only on a large grid is shown on a smaller one", async () => {
  const subject = await bundled("one-wall");
  const hasWall = ({ cells }) => cells.some((kind) => kind !== 0);
  const runner = timed(subject.problem, (map) => map.cells.length / (hasWall(map) ? 4e3 : 4e5));
  const input = `120 120\n${`0${"01".repeat(59)}0\n`.repeat(119)}${"0".repeat(120)}\n`;
  const { evidence, smaller, counterexample } = await diagnosed(subject, runner, { input });
  expect(evidence.join()).toContain("The waste shows on a smaller input");
  expect(smaller.input.length).toBeLessThan(counterexample.input.length / 2);
});

test("a queue that fills most of the memory before the time runs out is search-explodes", async () => {
  const subject = await bundled("one-wall");
  const { problem } = subject;
  const runner = functionRunner((input) => {
    const [map] = problem.read(input);
    const isOpen = map.cells.filter((kind) => kind === 0).length >= 40 * 40;
    const use = isOpen ? { seconds: Infinity, megabytes: 0.9 * problem.limits.megabytes } : {};
    return { stdout: problem.output([problem.solve(map)]), ...use };
  });
  const input = open(100);
  expect((await diagnosed(subject, runner, { input })).mistake?.id).toBe("search-explodes");
});

test("a rule that is misread is named, though the program is too slow on some small cases", async () => {
  const subject = await bundled("lever");
  const isOpen = ({ grid }) =>
    grid.flatMap((line) => [...line]).filter((cell) => cell !== "X").length > 45;
  const after = (steps, maze) => {
    while (isOpen(maze)) maze.step();
    return steps;
  };
  const runner = programOf(subject.problem, { exitBlocks: true, after });
  const input = "5 5\nSELXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\n";
  expect((await diagnosed(subject, runner, { input })).mistake.id).toBe("goal-not-crossed");
});

test("the advice fits the input that is shown, where most other failures are of another sort", async () => {
  const after = (steps, { rows, cols }) =>
    steps === null ? 1 : rows * cols > 6 ? steps + rows : steps;
  const { hint } = await oneWall({ after }, { input: "2 3\n011\n110\n" });
  expect(hint).toContain("Only these may appear");
});

test("a debugging line that some cases skip is not put down to the border", async () => {
  const subject = await bundled("fire");
  const print = (text, [minutes]) => (minutes === 0 ? text : `[3, 2]\n${text}`);
  const { mistake } = await diagnosed(subject, programOf(subject.problem, { print }));
  expect(mistake.id).toBe("wrong-layout");
});

test("a program that is right only where the start is an exit is given no name", async () => {
  const subject = await bundled("fire");
  const after = (minutes, { rows }) => minutes && minutes + rows;
  const { mistake } = await diagnosed(subject, programOf(subject.problem, { after }));
  expect(mistake).toBeNull();
});

test("a crash where the sword is out of reach is told as that", async () => {
  const subject = await bundled("princess");
  const runner = functionRunner((input) => {
    const [castle] = subject.problem.read(input);
    const { row, col } = castle.places[2];
    const costs = leastCosts(castle, subject.problem.rules(castle));
    const isArmed = [...costs.reached()].some((at) => at.row === row && at.col === col);
    const steps = subject.problem.solve(castle);
    return isArmed || steps === null ? subject.problem.output([steps]) : { status: 1 };
  });
  const { evidence, hint } = await diagnosed(subject, runner);
  expect(evidence.join()).toContain("the sword cannot be reached");
  expect(hint).toContain("never gets to the sword");
});

test("time that grows with walls that no route gets to is search-per-wall", async () => {
  const subject = await bundled("one-wall");
  const timeOf = ({ cells }) => (cells.filter((kind) => kind !== 0).length * cells.length) / 2e6;
  const input = `120 120\n${`0${"01".repeat(59)}0\n`.repeat(119)}${"0".repeat(120)}\n`;
  const { mistake, evidence } = await diagnosed(subject, timed(subject.problem, timeOf), { input });
  expect(mistake.id).toBe("search-per-wall");
  expect(evidence.join()).toContain("where no route can get to them");
});

test("the cell that is blamed is the one at which the best route is lost", async () => {
  const subject = await bundled("k-walls");
  const runner = programOf(subject.problem, { perCell: true });
  const tester = new Tester(subject.problem, runner);
  const [puzzle] = subject.problem.read("4 3 2\n010\n001\n111\n110\n");
  const shown = subject.problem.legalCase(puzzle);
  expect((await tester.run([shown])).verdict).toBe("WA");
  const found = { evidence: [], fault: { id: "seen-ignores-broken" } };
  expect(withTwoArrivals(subject, shown, found).otherRoute.at(-1)).toEqual({ row: 1, col: 1 });
});

test("no-route-mishandled is not named where some routes fail too", async () => {
  const after = (steps, { rows, cols }) =>
    steps === null || (rows === 7 && cols > 5) ? 99 : steps;
  const { mistake } = await oneWall({ after }, { input: "2 3\n011\n110\n" });
  expect(mistake?.id).not.toBe("no-route-mishandled");
});

test("a search from each cell is shown on a grid that fits the screen", async () => {
  const subject = await bundled("distances");
  const runner = timed(subject.problem, ({ cells }) => cells.length ** 2 / 1e6);
  const input = `60 60\n2${" 1".repeat(59)}\n${`1${" 1".repeat(59)}\n`.repeat(59)}`;
  const { evidence, smaller } = await diagnosed(subject, runner, { input });
  expect(evidence.join()).toContain("far longer as the grid grows");
  expect(smaller.cases[0].puzzle.rows).toBeLessThan(40);
});

test("a table in which the search never left its start is told as that", async () => {
  const subject = await bundled("distances");
  const print = (text) =>
    text.replace(/\b[1-9]\d*/g, (_, at) => (text[at - 1] === "-" ? "1" : "-1"));
  const { evidence } = await diagnosed(subject, programOf(subject.problem, { print }));
  expect(evidence.join()).toContain("never left its start");
});

test("an answer in the wrong case gets a note of its own", async () => {
  const subject = await bundled("princess");
  const shouting = programOf(subject.problem, { print: (text) => text.toUpperCase() });
  expect((await diagnosed(subject, shouting)).note).toContain('"FAIL" for "Fail"');
});

test("a crash at the far end of a line is no cap on the cost", async () => {
  const subject = await bundled("hide-and-seek");
  const { problem } = subject;
  // Its array has no room past the last point, so it fails once the search goes on from there.
  const program = functionRunner((input) => {
    const [start, goal] = input.split(" ").map(Number);
    const seconds = new Map([[start, 0]]);
    for (const [point, time] of seconds) {
      if (point === goal) break;
      if (point === 100_000) return { status: 1, stderr: "out of bounds" };
      for (const to of [point - 1, point + 1, 2 * point])
        if (to >= 0 && to <= 100_000 && !seconds.has(to)) seconds.set(to, time + 1);
    }
    return { stdout: problem.output([seconds.get(goal)]) };
  });
  expect((await diagnosed(subject, program, { input: "21 0\n" })).mistake).toBeNull();
});

test("a route that is followed alone is not blamed for its direction", async () => {
  const subject = await bundled("racetrack");
  // No wrong solver answers like this one, since it adds 1 to whatever it gets wrong.
  const after = (cost, input) =>
    cost === PROGRAMS.racetrack(input, { order: [0, 1, 2, 3] }) ? cost : cost + 1;
  const program = programOf(subject.problem, { perCell: true, visited: "ties", after });
  const input =
    "8\n00000000\n10111110\n10010000\n11010111\n11000111\n11110111\n11110111\n11110000\n";
  const { evidence } = await diagnosed(subject, program, { input });
  expect(evidence.join(" ")).toMatch(/walled off/);
  expect(evidence.join(" ")).not.toMatch(/has to move/);
});
