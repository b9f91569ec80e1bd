// Where to look, and notes on the output.
import type { Fault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import { counted, listed, type Translated } from "@gridwalk/problem";
import type { WrongCell } from "../tables.js";
import { sized } from "./evidence.js";

export const HINTS = {
  mistake: (does: Translated, advice: Translated) =>
    `The program appears to ${does.en}. ${advice.en}`,
  adviceOn: (advice: Translated) => advice.en,
  faultsAlike: (faults: readonly Pick<Fault, "id" | "advice">[]) =>
    `${listed(faults.map(({ id }) => id!))} give the same answers here, so none is named. ${faults.map(({ id, advice }) => `If it is ${id}: ${advice.en}`).join(" ")}`,
  unsetVariable: () => "Look for a variable or an array that is read before it is set.",
  ownAssertion: () =>
    "One of the program's own assertions failed. If the statement allows this input, that assertion is wrong. If it does not, and the problem file is yours, refuse such inputs in its legal function.",

  outputFirst: () => "Mend the output first, and then judge it again.",
  loopOverCases: () =>
    "Check that the loop over the cases reaches the first and the last, and that each answer ends its line.",
  mainNotCalled: () =>
    "Check that the main function is called, and that it prints to standard output.",
  leavesLoop: () =>
    "Look for a return, break or exit that leaves the loop over the cases. If there is none, reset the visited array and the queue for each case.",
  resetAll: () => "Check that all that a case changes is reset for the next.",
  arrayOrQueue: (most: Size) =>
    `Is an array or the queue too short? The judge's grids go up to ${sized(most)}.`,
  arrayOrBound: () => "Is an array too short, or a bound too low?",
  axesSwapped: () => "Are the rows and the columns swapped, in the input or in a bound?",
  placeNotReached: (name: string) =>
    `Check what it does when the search never gets to the ${name}. That distance then still holds the value that it began with, such as 0 or -1.`,
  traceWithNumber: (name: string, value: number) =>
    `Find each loop, array and test that uses ${name}, and work out what it does when that is ${value}.`,
  needsOtherCells: () =>
    "Does it search, or set its answer, only when it finds a wall or another such cell? A grid may have none.",

  anotherStart: () =>
    "A highlighted cell is one of the starts. Check that all the starts are in the queue before the search begins, and that there is only one search.",
  forbiddenWay: () =>
    "So it appears to find a way over the highlighted cells that the rules do not allow, or to count that way too cheaply.",
  meetsAtGoal: () =>
    "The way over the highlighted cells meets the best route only at the goal. Check that the answer is the cheapest arrival there, not the first or the last one found, and that each route keeps its own count. A plain queue finds the cheapest first only if all moves cost the same.",
  deadEnd: () =>
    "The highlighted cells are a dead end, so no other route is to blame. Yet they change the answer. Run the program with them open and with them walled off, and find the first step that differs.",
  visitedOrSecondBug: () => "So check the visited array and the queue. There may be a second bug.",

  crashesAnywhere: () =>
    "So the cause is not in this input. Start from the error, and from its line if one is given. If that line looks right, check how the input is read, and the size of each array.",
  neverArrives: () =>
    "Find where that value comes from. If it is printed for a special case, check the test for that case. If the answer starts with it, check how the search starts, and its test for the goal.",
  countStart: () =>
    "Check where the count starts, what each move adds to it, and whether the last move is counted.",
  widerType: () => "That is how a number wraps round. Keep the cost in a wider type.",
  printsOnEveryPath: () =>
    "Check that each path through the program prints one answer, in the form that the statement gives, and nothing else. Print debugging lines to standard error.",
  ownExit: () =>
    "Look for an exit(1), or a main that returns another number than 0. A judge counts that as a runtime error, whatever was printed.",

  alwaysLarge: () => "So the memory does not depend on the input. Add up the sizes of your arrays.",
  neverEnds: () =>
    "Look for a loop that never ends: one that reads the input, or a search that sets no visited flag.",
  slowAtEachState: () =>
    "So the search is not running away: each state just takes too long. Use plain arrays for the visited flags, make fewer objects in the loop, and read the input in one go. A faster language or machine may pass.",
  slowAnyway: () =>
    "So it is slow even on a small case. Look for work that does not depend on the input, such as filling a large array. A busy machine can do this too.",

  wrongCell: (cell: WrongCell) =>
    `At ${cell.name} the program prints ${cell.printed}, where ${cell.right} is right. That is its first wrong cell.`,
  printedNothing: () => "The program printed nothing.",
  stopsEarly: () => "The output stops before the last answer.",
  prompt: () =>
    "The program prints words before its answer. If that is a prompt, remove it: the judge reads all of the output, and nobody is there to answer.",
  extraLines: () =>
    "The right output is there, with other lines as well. Is some debugging output left in? Remove it, or print it to standard error.",
  linesAreExtra: (lines: number, side: "before" | "after", isWrongToo: boolean) =>
    `The output has ${counted(lines, "extra line")} ${side} the answer. If that is debugging output, remove it, or print it to standard error.${isWrongToo ? " The answer itself is wrong too, and the rest of this report is about that." : ""}`,
  noValue: (printed: string) =>
    `The program prints ${printed}. Look for a function that can end without a return, or a value that is never set.`,
  letterCase: (printed: string, right: string) =>
    `The program prints "${printed}" for "${right}". Capital and small letters must match too.`,
  decimal: (printed: string) =>
    `The program prints ${printed} for ${Number(printed)}. Print a whole number; in Python, / and float("inf") make a float, and // does not.`,
  waitsAfter: () =>
    'The program prints the right answer, and then waits or reads on. Remove any pause, such as input() or "press any key", and stop reading at the end of the last case.',
  failsAfter: () =>
    "The program prints the right answer, and then fails. It must also end with exit code 0.",
  loopsAfter: () =>
    "The program prints the right answer, but does not end. Remove any pause or loop after it, and stop reading at the end of the last case.",
  wrappedRound: (printed: string) =>
    `${printed} looks like a number that grew too large for its type and wrapped round.`,
  wrappedInBits: (printed: number, right: number, bits: number) =>
    `${printed} is what ${right} wraps round to in ${bits} bits. Is a type too narrow?`,
};
