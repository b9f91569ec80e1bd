import { cellAt, indexAt, rounded } from "@gridwalk/problem";
import { missedIn } from "../missed.js";
import type { Scene } from "../scene.js";
import { meaningOf, type Spread } from "../spread.js";
import { framed, wholeOf, widthAt } from "./frame.js";
import { LEGEND_GAP } from "./legend.js";
import { type Colours, HIGHLIGHTED, type Sign } from "./signs.js";

/** The grid with the cost at which the spread gets to each cell; or undefined if it is too wide. */
export function spreadAsText(
  scene: Scene,
  spread: Spread,
  colours: Colours,
  width: number,
): { grid: string[]; legend: string } | undefined {
  const texts = Array.from(spread.costs, (cost) => (cost < Infinity ? `${rounded(cost)}` : ""));
  const missed = missedIn(scene);
  const digits = [...texts, ...missed.marks.values()].reduce(
    (most, { length }) => Math.max(most, length),
    1,
  );
  if (widthAt(scene, digits + 2) > width) return undefined;
  const highlighted = new Set(
    spread.hazard ? [] : scene.highlighted.map((cell) => indexAt(scene, cell)),
  );
  const { language } = scene;
  const unreached = spread.hazard ? { en: "never", ko: "닿지 않음" } : missed.meaning;
  const others = new Set<string>();
  const signsAt = (index: number): Sign[] => {
    if (!scene.chart.real(cellAt(scene, index)))
      return Array(digits + 2).fill({ symbol: " ", tint: "dim" });
    const { solid, symbol, name } = scene.kindAt(cellAt(scene, index));
    const text = texts[index] || (solid ? symbol.repeat(digits) : (missed.marks.get(index) ?? "·"));
    if (!texts[index]) others.add(solid ? `${symbol} ${name}` : `${text} ${unreached[language]}`);
    const tint =
      highlighted.has(index) || missed.marks.has(index)
        ? "red"
        : !texts[index]
          ? "dim"
          : spread.hazard
            ? "yellow"
            : "cyan";
    const [before, after] = highlighted.has(index)
      ? "[]"
      : (solid && !texts[index] ? symbol : " ").repeat(2);
    return Array.from(before + text.padStart(digits) + after, (char) => ({ symbol: char, tint }));
  };
  const panel = Array.from({ length: scene.rows }, (_, row) =>
    Array.from({ length: scene.cols }, (_, col) => signsAt(indexAt(scene, { row, col }))).flat(),
  );
  const entries = [
    highlighted.size > 0 ? `[ ] ${HIGHLIGHTED[language]}` : [],
    `0 1 2 ${meaningOf(scene.words, spread)[language]}`,
    ...others,
  ];
  const grid = framed(scene, panel, wholeOf(scene), colours).map((line) => line.trimEnd());
  return { grid, legend: entries.flat().join(LEGEND_GAP) };
}
