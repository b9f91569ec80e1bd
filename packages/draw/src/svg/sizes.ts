import type { Size } from "@gridwalk/grid-core";
import { faceOf, sideOf } from "@gridwalk/problem";
import type { Scene } from "../scene.js";

/** How many times its usual size, relative to a cell, each thing is drawn. */
export interface Sizes {
  readonly numbers: number;
  readonly line: number;
  readonly ends: number;
  readonly badges: number;
  readonly costs: number;
  /** Whether the cells are so small that the ground would be noise, and must stand back. */
  readonly distant: boolean;
  readonly showsCosts: boolean;
  /** A spread has one number for a cell, so it fits on smaller cells than a route's costs do. */
  readonly showsSpread: boolean;
}

/**
 * On large cells the signs stop growing, which leaves space for a route that passes several times.
 * On small ones, what must be seen from afar stops shrinking.
 */
export function sizesFor(cellPixels: number): Sizes {
  const stoppedGrowing = Math.min(1, 84 / cellPixels);
  const heldFrom = (pixels: number): number => Math.max(stoppedGrowing, pixels / cellPixels);
  return {
    numbers: heldFrom(44),
    line: heldFrom(34),
    ends: heldFrom(34),
    badges: Math.min(1.25, heldFrom(50)),
    costs: heldFrom(52),
    distant: cellPixels < 10,
    showsCosts: cellPixels >= 30,
    showsSpread: cellPixels >= 20,
  };
}

/** The space that the row and column numbers take, above the grid and to its left. */
export function marginsOf(
  { rows, source }: Labelled,
  { numbers }: Sizes,
): { left: number; top: number } {
  return {
    left: (`${rows - 1}`.length * 11 + 14) * numbers,
    top: (source.isLine ? 50 : 30) * numbers,
  };
}

/** A grid whose rows and columns can be numbered. */
export type Labelled = Pick<Scene, "rows" | "cols" | "chart" | "source">;

/** The number of the row or column `at`. One that `isRaised` stands a line above its neighbours. */
export interface Label {
  readonly at: number;
  readonly text: string;
  readonly isRaised: boolean;
}

/** The numbers that fit, for figures of that height. Each point of a line needs its own, so those take turns. */
export function labelsOf(
  { chart, source }: Labelled,
  axis: keyof Size,
  cell: number,
  fontSize: number,
): Label[] {
  const needed = fontSize * (0.6 * `${sideOf(faceOf(source)) - 1}`.length + 0.6);
  const every = [1, 2, 5, 10, 20, 50].find((count) => count * cell >= needed) ?? 100;
  return Array.from({ length: chart[axis] }).flatMap((_, at) => {
    const label = axis === "rows" ? chart.rowLabel(at) : chart.colLabel(at);
    if (label === undefined || (!source.isLine && Number(label) % every !== 0)) return [];
    return { at, text: `${label}`, isRaised: source.isLine === true && every > 1 && at % 2 === 1 };
  });
}
