import { exceptionIn, notesOnEnding } from "@gridwalk/languages";
import { expect, test } from "vitest";
import { shellProgram } from "../src/builders/shell.js";

test.each([
  [{ exceeded: "time" }, "more than 2 s"],
  [{ exceeded: "waiting", seconds: 0.1 }, "asleep"],
  [{ exceeded: "waiting", seconds: 2.6 }, "more than 2 s"],
  [{ status: 3221225477, stderr: "" }, "bad index or pointer"],
  [{ status: 3221225725, stderr: "" }, "recursion runs too deep"],
  [{ exceeded: "memory" }, "more than 128 MB"],
  [{ exceeded: "output" }, "4 MiB"],
  [{ status: 3, stderr: "" }, "exit code 3"],
  [{ status: "SIGFPE", stderr: "" }, "division by zero"],
  [{ status: 1, stderr: "RecursionError: too deep" }, "recursion runs too deep"],
])("a run that ends with %j gets a note", (outcome, words) => {
  expect(notesOnEnding(outcome, { seconds: 2, megabytes: 128 }).at(-1).en).toContain(words);
});

test.each([
  [
    'Exception in thread "main" java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat Main.main(a.java:7)\n',
    "java.util.NoSuchElementException (line 7)",
  ],
  [
    'Traceback (most recent call last):\n  File "a.py", line 9, in <module>\n    f()\n  File "a.py", line 4, in f\n    q.get(0)\n  File "/usr/lib/python3/queue.py", line 168, in get\n    raise Empty\n_queue.Empty\n',
    "_queue.Empty (line 4)",
  ],
  [
    "a.js:3\nx.y\n  ^\n\nTypeError: x is bad\n    at Array.map (<anonymous>)\n    at f (a.js:3:3)\n    at g (a.js:8:1)\n",
    "TypeError: x is bad (line 3)",
  ],
  [
    "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::at\n",
    "std::out_of_range: vector::at",
  ],
  ["a: a.c:5: main: Assertion `n > 0' failed.\n", "Assertion `n > 0' failed (line 5)"],
  ["just a log\n", undefined],
])("the exception is picked out of %j", (stderr, exception) => {
  const { what, line } = exceptionIn(stderr) ?? {};
  expect(line ? `${what} (line ${line})` : what).toBe(exception);
});

const crash = (stderr) => ({ status: 1, stdout: "", stderr });

test.each([
  [
    "ruby a.rb",
    "'ruby' is not recognized as an internal or external command,\r\nor batch file.\r\n",
  ],
  ["ruby a.rb", "'ruby'\ufffd\ufffd(\ufffd\ufffd) \ufffd\ufffd\r\n\ufffd\ufffd\r\n"],
  ["ruby a.rb", 'Der Befehl "ruby" ist entweder falsch geschrieben oder\r\nfehlt.\r\n'],
  ["./main", "'.' is not recognized as an internal or external command,\r\n"],
])("exit code 1 from Windows's shell, for an unknown %s, gives no verdict", (command, stderr) => {
  expect(() => shellProgram(command).checkRunnable(crash(stderr))).toThrow("could not run");
});

test("exit code 1 from the command itself is its own crash", () => {
  expect(() => shellProgram("ruby a.rb").checkRunnable(crash("a.rb:1: undefined\n"))).not.toThrow();
});
