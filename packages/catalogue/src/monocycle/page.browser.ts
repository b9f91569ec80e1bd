import { HEADINGS } from "@gridwalk/grid-core/internal";
import type { Puzzle, Step } from "@gridwalk/monocycle";
import type { Exhibit } from "../../draw/page/exhibit.js";
import { withEnds } from "../../draw/page/layout.js";
import { openPage } from "../../draw/page/page.js";
import { picture } from "./picture.js";
import { rules } from "./rules.js";

const COLOURS: readonly Step["colour"][] = ["green", "black", "red", "blue", "white"];
const QUARTERS: Record<Step["action"], number> = { start: 0, forward: 0, left: -1, right: 1 };

const heading = (step: Step): number => HEADINGS.indexOf(step.heading);
const colour = (step: Step): number => COLOURS.indexOf(step.colour);

const exhibit: Exhibit<Puzzle, Step, "colour" | "heading"> = {
  picture,
  rules,
  fields: [
    { name: "colour", labels: COLOURS.map((name) => `${name} down`), valueAt: colour },
    { name: "heading", labels: HEADINGS, valueAt: heading },
  ],
  lesson:
    "One cell is 20 states. A search that marks the cell as seen keeps the earliest and loses the rest, though a later one may be what brings green down on T.",
  pose: (from, to, part) => ({
    "--heading": `${(heading(from) + QUARTERS[to.action] * part) * 90}deg`,
    "--roll": `${(colour(from) + (to.action === "forward" ? part : 0)) * 72}deg`,
  }),
  write(layout) {
    const rows = withEnds(layout, "ST");
    return `${rows.length} ${rows[0]!.length}\n${rows.join("\n")}\n0 0\n`;
  },
};

openPage(exhibit);
