import { cellAt, indexAt, type Translated, verbatim } from "@gridwalk/problem";
import type { Scene } from "./scene.js";

/** By their index, the open cells that a whole search misses. Each has its number in a table, or a cross. */
export function missedIn(scene: Scene): { marks: Map<number, string>; meaning: Translated } {
  const { spread, answer, kindAt, words } = scene;
  const marks = new Map<number, string>();
  const printed = typeof answer === "string" ? answer.trim().split(/\s+/) : [];
  for (const [index, cost] of Array.from(spread && !spread.hazard ? spread.costs : []).entries()) {
    const real = cost === Infinity && scene.chart.real(cellAt(scene, index));
    if (real && !kindAt(cellAt(scene, index)).solid)
      marks.set(index, printed[indexAt(scene.source, real)] ?? "×");
  }
  return { marks, meaning: verbatim(words.unreached) };
}
