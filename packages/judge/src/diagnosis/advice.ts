// The mistakes that the experiments name in any problem. Each text gives the usual cause and the fix.
import type { Named } from "./experiment.js";

const TEXTS = {
  "wrong-layout":
    "The answers are right, but the judge compares the text, so every word, blank and empty line counts. Make the output match the expected one exactly.",
  "last-case-dropped":
    "The loop over the cases appears to stop one short. If it counts from 1, it must run up to and including the number of cases. If it reads ahead, it must answer the case that it holds when the input ends.",
  "state-not-reset":
    "Something that one case leaves behind appears to be there for the next: marks, the queue, the grid, the best answer so far, or unread input. Reset all of them at the start of every case.",
  "constant-answer":
    "The search appears never to change the answer. Check that the input is read as it is laid out, that the search starts, that its test for the goal can be true, and that you print the variable that it sets.",
  overflow:
    'A number appears to have passed the largest value of its type. The usual cause is adding to an "infinity" such as INT_MAX. Test for infinity before you add, or use a smaller one, such as 1000000000.',
  "cost-capped":
    'The usual cause is an "infinity" or a limit on steps that is too small, or a type that is too narrow. A winding route can cost far more than the side of the grid, so allow for the dearest route there can be.',
  "fails-at-full-size":
    "An array is probably just too short, or a bound is off by one. Leave room for counting from 1, for a border, and for the end of a string.",
  "first-arrival-final":
    "The program appears to take the first arrival as the best, but moves cost different amounts, so a later one may be cheaper. Take the cheapest state from the queue first (Dijkstra's algorithm), let a cheaper arrival replace a dearer one, and answer only when the goal leaves the queue.",
  "route-shut-out":
    "Another route appears to get somewhere first and shut the best one out, so the cause is in the marks or the queue. Check that a mark holds the whole state, that a cheaper arrival replaces a dearer one, and that the cheapest state is taken first, which a stack does not do, nor a plain queue if some moves cost more.",
  "search-explodes":
    "The search appears to visit the same states again and again. The usual causes are marks that are undone (backtracking), set only when a state leaves the queue, or never set for some cells; and a test that lets an equal cost in again (<= for <). Mark each state as you queue it, and queue it again only if it is strictly cheaper.",
  "border-mishandled":
    "The program appears to treat the border differently from the other cells. Check each bound (< or <=, from 0 or from 1), and that the ends are looked for in every cell.",
  "direction-missing":
    "One direction or turn appears to be missing or wrong. Check each entry in your table of moves and turns, and that the loop over it reaches the last one.",
  "ends-adjacent":
    "The program appears to miss a goal that is on the start or next to it. Test for the goal on the first state and on the first step too, not only further on.",
} as const;

export type GeneralId = keyof typeof TEXTS;

export function named(id: GeneralId): Named {
  return { id, text: TEXTS[id] };
}

export function seenIgnores(field: string): Named {
  return {
    id: `seen-ignores-${field}`,
    text: `The program appears to mark a cell as seen whatever "${field}" is. The same cell with another value is another state, and the best route may need it. Keep a mark, or a cost, for each cell and each value: seen[row][col][${field}].`,
  };
}

export function noRouteMishandled(quotedOutput: string): Named {
  return {
    id: "no-route-mishandled",
    text: `The program appears not to handle a goal that cannot be reached. Make sure that the search ends when no new state is left, so that every kind of cell gets marked, and that it then prints ${quotedOutput}.`,
  };
}

/** The same mistake, where a route that costs too much counts as none. */
export function limitMishandled(quotedOutput: string): Named {
  return {
    id: "no-route-mishandled",
    text: `The program appears to accept a route that is past the problem's limit. Test the limit before a move is made, not after, and print ${quotedOutput} if no route is within it.`,
  };
}
