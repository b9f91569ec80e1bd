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
  const textOf = (cost: number): string => (cost < Infinity ? `${rounded(cost)}` : "");
  const missed = missedIn(scene);
  let digits = 1;
  for (const cost of spread.costs) digits = Math.max(digits, textOf(cost).length);
  for (const mark of missed.marks.values()) digits = Math.max(digits, mark.length);
  if (widthAt(scene, digits + 2) > width) return undefined;
  const highlighted = new Set(
    spread.hazard ? [] : scene.highlighted.map((cell) => indexAt(scene, cell)),
  );
  const { language } = scene;
  const unreached = spread.hazard ? { en: "never", ko: "닿지 않음" } : missed.meaning;
  const others = new Set<string>();
  const signAt = (index: number): Sign => {
    if (!scene.chart.real(cellAt(scene, index)))
      return { symbol: " ".repeat(digits + 2), tint: "dim" };
    const number = textOf(spread.costs[index]!);
    const { solid, symbol, name } = scene.kindAt(cellAt(scene, index));
    const text = number || (solid ? symbol.repeat(digits) : (missed.marks.get(index) ?? "·"));
    if (!number) others.add(solid ? `${symbol} ${name}` : `${text} ${unreached[language]}`);
    const tint =
      highlighted.has(index) || missed.marks.has(index)
        ? "red"
        : !number
          ? "dim"
          : spread.hazard
            ? "yellow"
            : "cyan";
    const [before, after] = highlighted.has(index)
      ? "[]"
      : (solid && !number ? symbol : " ").repeat(2);
    return { symbol: before + text.padStart(digits) + after, tint };
  };
  // A row at a time, since the signs of a large grid would take far more memory than its text.
  const panel = function* (): Generator<Sign[]> {
    for (let row = 0; row < scene.rows; row++) {
      yield Array.from({ length: scene.cols }, (_, col) => signAt(row * scene.cols + col));
    }
  };
  const grid = framed(scene, panel(), wholeOf(scene), digits + 2, colours).map((line) =>
    line.trimEnd(),
  );
  const entries = [
    highlighted.size > 0 ? `[ ] ${HIGHLIGHTED[language]}` : [],
    `0 1 2 ${meaningOf(scene.words, spread)[language]}`,
    ...others,
  ];
  return { grid, legend: entries.flat().join(LEGEND_GAP) };
}
