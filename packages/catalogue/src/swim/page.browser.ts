import type { Puzzle, Step } from "@gridwalk/swim";
import type { Exhibit } from "../../draw/page/exhibit.js";
import { openPage } from "../../draw/page/page.js";
import { picture } from "./picture.js";
import { rules } from "./rules.js";

const phase = ({ cost }: Step): number => cost % 3;

const exhibit: Exhibit<Puzzle, Step, "phase"> = {
  picture,
  rules,
  fields: [
    {
      name: "phase",
      labels: ["at 0, 3, 6, … s", "at 1, 4, 7, … s", "at 2, 5, 8, … s (whirlpools rest)"],
      valueAt: phase,
    },
  ],
  lesson:
    "One cell is 3 states, and only the last leads into a whirlpool. A search that moves a second at a time and marks the cell as seen can never wait there for it.",
  pose: (from, _, part) => ({
    "--spin": `${(phase(from) + part) * -240}deg`,
    "--rest": phase(from) === 2 ? "1" : "0",
  }),
  write({ rows, start, goal }) {
    const sea = rows.map((row) => [...row].join(" ")).join("\n");
    return `1\n${rows.length}\n${sea}\n${start.row} ${start.col}\n${goal.row} ${goal.col}\n`;
  },
};

openPage(exhibit);
