import { leastCosts } from "@gridwalk/grid-core";
import { HEADINGS } from "@gridwalk/grid-core/internal";
import { type Puzzle, type Step, toRows } from "@gridwalk/mirror";
import { flood, headingBetween } from "../../cells.js";
import type { Mark, Picture } from "../../draw/picture.js";
import { counted, runsOf } from "../../words.js";
import { rules } from "./rules.js";
import { solver } from "./solver.js";

const MIRRORS: Mark[] = [
  { art: "rising", meaning: "mirror", fillsCell: true, symbol: "/" },
  { art: "falling", meaning: "mirror", fillsCell: true, symbol: "\\" },
];

export const picture: Picture<Puzzle, Step> = {
  solver,
  terrains: [
    { glyph: ".", name: "empty", symbol: "·", tint: "dim" },
    { glyph: "*", name: "wall", symbol: "▒", tint: "dim", solid: true },
    { glyph: "!", name: "spot for a mirror", art: "spot", symbol: "!", tint: "cyan" },
  ],
  start: { letter: "A", name: "door" },
  goal: { letter: "B", name: "other door" },
  routeName: "beam",
  costName: "mirrors",
  marks: MIRRORS,
  amount: (cost) => counted(cost, "mirror"),
  marksAt: (steps, index) => MIRRORS.filter(({ symbol }) => symbol === steps[index]!.mirror),
  stages: (steps) =>
    runsOf(steps, (before) => before.action === "pass").map((run, index, runs) => {
      const last = run.at(-1)!;
      if (index === 0) return { text: "start at a door", last };
      const way = HEADINGS[headingBetween(runs[index - 1]!.at(-1)!, last)];
      const end = last.mirror ? `a mirror ${last.mirror}` : "the other door";
      return { text: `shine ${run.length} ${way} to ${end}`, last };
    }),
  state: ({ heading }) => `heading ${heading}`,
  deadEnd(puzzle) {
    const costOf = leastCosts(puzzle, rules(puzzle));
    const joined = flood(toRows(puzzle), "*", puzzle.start)(puzzle.goal);
    return {
      reaches: ({ row, col }) =>
        HEADINGS.some((_, heading) => costOf({ row, col, heading }) !== null),
      why: joined
        ? "There is an open way between the doors, but light turns only on a spot, and no spot within its reach lines up with the other door."
        : "The doors are walled off from each other, so no mirrors can help.",
    };
  },
};
