import { HEADINGS } from "@gridwalk/grid-core/internal";
import type { Puzzle, Step } from "@gridwalk/mirror";
import type { Exhibit } from "../../draw/page/exhibit.js";
import { withEnds } from "../../draw/page/layout.js";
import { openPage } from "../../draw/page/page.js";
import { picture } from "./picture.js";
import { rules } from "./rules.js";

const heading = (step: Step): number => HEADINGS.indexOf(step.heading);

const exhibit: Exhibit<Puzzle, Step, "heading"> = {
  picture,
  rules,
  fields: [{ name: "heading", labels: HEADINGS.map((way) => `leaving ${way}`), valueAt: heading }],
  lesson:
    "One cell is 4 states. A search that marks the cell as seen stops light that comes later from another side, though that may be the cheapest way on.",
  pose: (from) => ({ "--heading": `${heading(from) * 90}deg` }),
  write: (layout) => `${layout.rows.length}\n${withEnds(layout, "##").join("\n")}\n`,
};

openPage(exhibit);
