import type { Cell } from "@gridwalk/grid-core";
import { cellAt, indexAt, rounded, verbatim } from "@gridwalk/problem";
import { missedIn } from "../missed.js";
import type { Scene } from "../scene.js";
import { cellsByCost, meaningOf, type Spread } from "../spread.js";
import { CELL, centreOf, escaped, type LegendEntry, ORIGIN, type Point, tag } from "./markup.js";
import type { Sizes } from "./sizes.js";

/** The first cells are shaded this strongly, and the last that faintly. */
const SHADE = { first: 0.5, last: 0.1 };
const HAZARD_SHADE = 0.35;
const SQUARE = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 8 };

/** A group for each cost at which the spread gets to new cells, with those cells shaded and numbered. */
export function stagesOf(scene: Scene, spread: Spread, sizes: Sizes): string {
  const stages = [...cellsByCost(spread)];
  const last = stages.at(-1)?.[0] || 1;
  const groups = stages.map(([cost, indices]) => {
    const cells = indices.map((index) => cellAt(scene, index));
    const opacity = SHADE.first + ((SHADE.last - SHADE.first) * cost) / last;
    const shade = tag("path", {
      class: fillOf(spread),
      d: squaresOf(cells),
      "fill-opacity": opacity,
    });
    return tag("g", { "data-cost": cost }, shade + numbersOf(scene, spread, sizes, cells));
  });
  return groups.join("") + missedOf(scene, sizes);
}

/** The cells that a hazard has got to by now, shaded, and on every cell the time of its coming. */
export function hazardAt(scene: Scene, spread: Spread, sizes: Sizes, now: number): string {
  const cellsBy = (time: number): Cell[] =>
    Array.from(spread.costs).flatMap((cost, index) => (cost <= time ? cellAt(scene, index) : []));
  const shade = {
    class: `hazard ${fillOf(spread)}`,
    d: squaresOf(cellsBy(now)),
    "fill-opacity": HAZARD_SHADE,
  };
  return (
    tag("path", shade) +
    (sizes.showsSpread ? numbersOf(scene, spread, sizes, cellsBy(Number.MAX_VALUE)) : "")
  );
}

export function spreadLegend(scene: Scene, spread: Spread, { showsSpread }: Sizes): LegendEntry[] {
  const shade = tag("rect", { class: fillOf(spread), ...SQUARE, "fill-opacity": SHADE.first });
  const entries = [
    showsSpread
      ? { icon: shade + centred(ORIGIN, 38, "n"), text: meaningOf(scene.words, spread) }
      : {
          icon: shade,
          text: spread.hazard
            ? verbatim(spread.hazard)
            : { en: "reached: the darker, the sooner", ko: "닿은 칸 (진할수록 먼저)" },
        },
  ];
  const { marks, meaning } = missedIn(scene);
  const [mark] = marks.values();
  if (mark === undefined) return entries;
  const icon = tag("rect", { class: "fill-red", ...SQUARE, "fill-opacity": HAZARD_SHADE });
  return [
    ...entries,
    { icon: icon + (showsSpread ? centred(ORIGIN, 38, mark) : ""), text: meaning },
  ];
}

function missedOf(scene: Scene, sizes: Sizes): string {
  const marks = [...missedIn(scene).marks].map(([index, mark]) => ({
    ...cellAt(scene, index),
    mark,
  }));
  if (marks.length === 0) return "";
  const shade = tag("path", {
    class: "fill-red",
    d: squaresOf(marks),
    "fill-opacity": HAZARD_SHADE,
  });
  const texts = sizes.showsSpread
    ? marks.map((each) => centred(centreOf(each), figureSize(sizes, each.mark), each.mark))
    : [];
  return tag("g", { class: "missed" }, shade + texts.join(""));
}

function numbersOf(scene: Scene, spread: Spread, sizes: Sizes, cells: readonly Cell[]): string {
  if (!sizes.showsSpread) return "";
  const numbers = cells.map((cell) => {
    const { x, y } = centreOf(cell);
    const text = `${rounded(spread.costs[indexAt(scene, cell)]!)}`;
    const size = figureSize(sizes, text);
    // A hazard's numbers keep to a corner, out of the route's way. So does one under a letter.
    if (!spread.hazard && !scene.lettersAt(cell)) return centred({ x, y }, size, text);
    return tag("text", { class: "words", x: x - 27, y: y + 26, "font-size": 0.7 * size }, text);
  });
  return numbers.join("");
}

/** On small cells the figures grow, as far as the cell has room. */
function figureSize({ costs }: Sizes, { length }: string): number {
  return Math.min(20 * Math.max(1, costs), 32, 84 / length);
}

function centred({ x, y }: Point, size: number, text: string): string {
  return tag(
    "text",
    { class: "words", x, y: y + 0.35 * size, "font-size": size, "text-anchor": "middle" },
    escaped(text),
  );
}

function squaresOf(cells: readonly Cell[]): string {
  return cells
    .map(({ row, col }) => `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`)
    .join("");
}

function fillOf({ hazard }: Spread): string {
  return hazard ? "fill-red" : "fill-blue";
}
