import { functionRunner } from "@gridwalk/judge";
import { expect, test } from "vitest";
import { bundled, diagnosed, programOf } from "../test/diagnosing.js";

async function printing(name, print, options) {
  const subject = await bundled(name);
  return diagnosed(subject, programOf(subject.problem, { print }), options);
}

const TWO_SEAS = { input: "2\n3\n0 2 0\n1 1 0\n0 0 0\n0 0\n2 0\n2\n0 0\n0 0\n0 0\n1 1\n" };

test.for([
  ["a prompt on the answer's line", (text) => `Enter the size: ${text}`, /If that is a prompt/],
  ["a prompt on a line of its own", (text) => `Size?\n${text}`, /If that is a prompt/],
  ["a float", (text) => text.replace("\n", ".0\n"), /prints 0\.0 for 0/],
  ["debugging output", (text) => `3 4\n${text}`, /debugging output/],
  ["a table of flags", (text) => `${"True\n".repeat(5)}${text}True ${text}`, /debugging output/],
  ["no output", () => "", /printed nothing/],
  ["a pause at the end", (stdout) => ({ stdout, status: 1, stderr: "EOFError" }), /any pause/],
  ["a loop at the end", (stdout) => ({ stdout, seconds: Infinity }), /does not end/],
  ["an exit code", (stdout) => ({ stdout, status: 3 }), /exit code 0/],
])("%s gets a plain note", async ([, print, note]) => {
  const { notes, evidence, mistake } = await printing("mirror", print);
  expect(notes[0]).toMatch(note);
  expect(evidence.length).toBeGreaterThan(0);
  expect([undefined, "wrong-layout"]).toContain(mistake?.id);
});

test("a number that has wrapped round in a narrow type gets a note", async () => {
  const { notes } = await printing("swim", (_, [answer]) => `#1 ${answer - 65_536}\n`, {
    input: "1\n2\n0 0\n0 0\n0 0\n1 1\n",
  });
  expect(notes[0]).toBe("-65535 is what 1 wraps round to in 16 bits. Is a type too narrow?");
});

test("a -1 that is printed once for each unripe row is no-route-mishandled", async () => {
  const subject = await bundled("tomato");
  const runner = functionRunner((input) => {
    const [box] = subject.problem.read(input);
    const days = subject.problem.solve(box);
    return subject.problem.output([days]).repeat(days === null && box.rows > 2 ? 2 : 1);
  });
  expect((await diagnosed(subject, runner)).mistake.id).toBe("no-route-mishandled");
});

test("a loop that stops one case short is last-case-dropped", async () => {
  const { mistake, counterexample } = await printing(
    "swim",
    (text) => text.replace(/.*\n$/, ""),
    TWO_SEAS,
  );
  expect(mistake.id).toBe("last-case-dropped");
  expect(counterexample.cases).toHaveLength(1);
});

test("a loop that stops one case short, and ends no line, is not said never to run", async () => {
  const print = (text) => text.replace(/.*\n$/, "").replaceAll("\n", "");
  const { mistake, hint } = await printing("swim", print, TWO_SEAS);
  expect(mistake).toBeNull();
  expect(hint).toContain("loop over the cases");
});

test("an answer that is too high only on some routes is not put down to the count's start", async () => {
  const print = (_, [answer]) => `#1 ${answer === null ? -1 : answer + 2 * (answer % 2)}\n`;
  const { evidence, hint } = await printing("swim", print);
  expect(evidence.join()).toContain("exactly 2 too high");
  expect(hint).toMatch(/^On this input, print each cell/);
});

test.each([
  [{ status: 1 }, "exit(1)"],
  [{ status: 255 }, "exit(1)"],
  [{ status: 1, stderr: "IndexError" }, "error"],
  [{ status: "SIGSEGV" }, "error"],
])("a program that always ends with %j is told to look for the %s", async (ending, words) => {
  const { hint } = await printing("maze", () => ({ stdout: "0\n", ...ending }));
  expect(hint).toContain(words === "error" ? "Start from the error" : words);
});

test("a count that is 2 too high on nearly every route is put down to the count", async () => {
  const subject = await bundled("one-wall");
  const after = (steps, { rows, cols }) => (rows * cols === 2 ? steps : steps && steps + 2);
  const { hint } = await diagnosed(subject, programOf(subject.problem, { after }));
  expect(hint).toContain("where the count starts");
});

test("a program that answers only the first case is not said to keep state", async () => {
  const { mistake, notes } = await printing(
    "swim",
    (text) => text.replace(/\n.*/s, "\n"),
    TWO_SEAS,
  );
  expect(mistake).toBeNull();
  expect(notes.join()).toContain("leaves the loop over the cases");
});

const TWO_BOARDS = { input: "2\n4\n0 0\n0 0\n4\n0 0\n3 3\n" };
const linesOf = (answers) => answers.map((answer) => `${answer}\n`).join("");

test("a break where the start is the goal is case-loop-left", async () => {
  const print = (_, answers) => linesOf(answers.slice(0, answers.indexOf(0) + 1 || undefined));
  expect((await printing("knight", print, TWO_BOARDS)).mistake.id).toBe("case-loop-left");
});

test("old flags that silence a later search are not put down to the loop", async () => {
  const print = (_, answers) => linesOf(answers.filter((answer, at) => at === 0 || answer < 2));
  expect((await printing("knight", print, TWO_BOARDS)).mistake.id).toBe("state-not-reset");
});

test("a case number that never goes up is a fault of layout, and not of state", async () => {
  const { mistake } = await printing("swim", (text) => text.replaceAll(/#\d+/g, "#1"), TWO_SEAS);
  expect(mistake.id).toBe("wrong-layout");
});

test("a best answer that is kept from case to case is state-not-reset", async () => {
  const kept = (_, answers) =>
    answers
      .map(
        (_, at) =>
          `#${at + 1} ${Math.max(...answers.slice(0, at + 1).map((each) => each ?? -1))}\n`,
      )
      .join("");
  const { mistake, counterexample, failingCase } = await printing("swim", kept, TWO_SEAS);
  expect(mistake.id).toBe("state-not-reset");
  expect(counterexample.cases).toHaveLength(2);
  expect(failingCase).toBe(1);
});
