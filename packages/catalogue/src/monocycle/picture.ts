import { type Puzzle, type Step, toRows } from "@gridwalk/monocycle";
import { flood } from "../../cells.js";
import type { Mark, Picture, Stage } from "../../draw/picture.js";
import { runsOf } from "../../words.js";
import { solver } from "./solver.js";

const DOWN: Record<Step["colour"], Mark> = {
  green: { art: "green", meaning: "green down", suffix: "•", tint: "green" },
  black: { art: "black", meaning: "black" },
  red: { art: "red", meaning: "red" },
  blue: { art: "blue", meaning: "blue" },
  white: { art: "white", meaning: "white" },
};

const TURNS = {
  left: { art: "left", meaning: "turn left, 1 s", aside: true },
  right: { art: "right", meaning: "turn right, 1 s", aside: true },
  round: { art: "round", meaning: "turn round, 2 s", aside: true },
} as const;

const isTurn = (step?: Step): boolean => step?.action === "left" || step?.action === "right";

export const picture: Picture<Puzzle, Step> = {
  solver,
  terrains: [
    { glyph: ".", name: "open", symbol: "·", tint: "dim" },
    { glyph: "#", name: "blocked", symbol: "▒", tint: "dim", solid: true },
  ],
  start: { letter: "S", name: "start" },
  goal: { letter: "T", name: "target" },
  routeName: "route",
  costName: "seconds",
  marks: [...Object.values(DOWN), ...Object.values(TURNS)],
  amount: (cost) => `${cost} s`,
  marksAt(steps, index) {
    const { action, colour } = steps[index]!;
    if (action === "start" || action === "forward") return [DOWN[colour]];
    if (isTurn(steps[index - 1])) return [];
    return [isTurn(steps[index + 1]) ? TURNS.round : TURNS[action]];
  },
  stages: (steps) =>
    runsOf(steps, (before, step) => isTurn(before) || before.action === step.action).map(stageOf),
  state: ({ heading, colour }) => `facing ${heading}, ${colour} down`,
  // Rolling to a neighbour and back adds two cells, and 2 is coprime to 5. So a rider who can reach
  // the target can reach it with any colour down, and only walls can be the cause.
  deadEnd: (puzzle) => ({
    reaches: flood(toRows(puzzle), "#", puzzle.start),
    why: "T is walled off from S. Colour is not the cause: a rider who can reach T at all can always bring green down on it.",
  }),
};

/** The start, or a straight roll with the turns that lead into it. */
function stageOf(run: readonly Step[]): Stage<Step> {
  const last = run.at(-1)!;
  if (last.action === "start") return { text: "start", last };
  const turns = run.filter(isTurn);
  const turn = turns[0] ? `turn ${turns[1] ? "round" : turns[0].action}, ` : "";
  return { text: `${turn}roll ${run.length - turns.length} ${last.heading}`, last };
}
