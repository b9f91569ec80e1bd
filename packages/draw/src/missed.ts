import { cellAt, type Translated, verbatim } from "@gridwalk/problem";
import type { Scene } from "./scene.js";

/** By their index, the open cells that a whole search misses. Each has its number in a table, or a cross. */
export function missedIn(scene: Scene): { marks: Map<number, string>; meaning: Translated } {
  const { spread, answer, kindAt, words } = scene;
  const marks = new Map<number, string>();
  const printed = typeof answer === "string" ? answer.trim().split(/\s+/) : [];
  for (const [index, cost] of Array.from(spread && !spread.hazard ? spread.costs : []).entries()) {
    if (cost === Infinity && !kindAt(cellAt(scene, index)).solid)
      marks.set(index, printed[index] ?? "×");
  }
  return { marks, meaning: verbatim(words.unreached) };
}
