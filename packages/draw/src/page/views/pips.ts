import { ahead } from "@gridwalk/grid-core";
import { type Fields, valuesOf } from "@gridwalk/problem";
import type { Theme } from "../../art.js";
import { arrangementOf } from "../../search/arrangement.js";
import { CELL, type Point, rounded } from "../../svg/markup.js";

/** The small sign of one state, which has the same place in every cell. */
export interface Pip extends Point {
  readonly radius: number;
  /** The rest of a path that begins at the pip's middle. */
  readonly outline: string;
  /** The field's value, where that is all that tells the pips apart. */
  readonly label: string;
}

const INNER = CELL - 10;
/** A pip has room for “yes”. Longer words give way to numbers, which the legend explains. */
const LONGEST_LABEL = 3;
const WIDE = /[^ -ӿ]/g;

/**
 * The pip for each variant, around the origin; or none if a cell has too many states. They stand as
 * the cell's table does, and a heading is an arrowhead.
 */
export function pipsOf(fields: Fields, theme: Theme): Pip[] | undefined {
  const arrangement = arrangementOf(fields);
  if (!arrangement) return undefined;
  const { down, across } = arrangement;
  const count = (down?.count ?? 1) * (across?.count ?? 1);
  const cols = across?.count ?? Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / cols);
  const words = Array.from({ length: count }, (_, at) =>
    down && !across ? theme.value(down.name, at) : "",
  );
  const fitsWords = words.every((word) => word.replace(WIDE, "ww").length <= LONGEST_LABEL);
  return Array.from({ length: count }, (_, variant): Pip => {
    const values = valuesOf(fields.all, variant);
    const heading = fields.compass?.headings[values[fields.compass.name]!];
    if (heading !== undefined && !across) {
      const { row, col } = ahead({ row: 0, col: 0 }, heading);
      return { x: 17 * col, y: 17 * row, radius: 9, outline: arrowhead(9, heading), label: "" };
    }
    const slot = across ? values[down!.name]! * cols + values[across.name]! : variant;
    const radius = Math.min(13, (0.44 * INNER) / Math.max(rows, cols));
    return {
      x: (((slot % cols) + 0.5) / cols - 0.5) * INNER,
      y: ((Math.floor(slot / cols) + 0.5) / rows - 0.5) * INNER,
      radius,
      outline: heading === undefined ? disc(radius) : arrowhead(radius, heading),
      label: fitsWords ? words[variant]! : `${variant}`,
    };
  });
}

export function disc(radius: number): string {
  const r = rounded(radius);
  return `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
}

function arrowhead(radius: number, heading: number): string {
  const { row, col } = ahead({ row: 0, col: 0 }, heading);
  const by = (forward: number, right: number): string =>
    `${rounded(radius * (forward * col - right * row))} ${rounded(radius * (forward * row + right * col))}`;
  return `m${by(1, 0)}l${by(-1.9, 1)} ${by(0, -2)}z`;
}
