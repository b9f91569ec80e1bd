import type { Cell } from "@gridwalk/grid-core";
import { HEADINGS } from "@gridwalk/grid-core/internal";
import type { Problem, State } from "@gridwalk/problem";

/** A field of the state, and how many values it takes. */
export interface Field {
  readonly name: string;
  readonly count: number;
}

/** A puzzle's fields, with what their names and labels tell about them. */
export interface Fields {
  readonly all: readonly Field[];
  /** The further moving pieces: "blue" for the fields `blueRow` and `blueCol`. */
  readonly pieces: readonly string[];
  /** The fields that are no piece's row or column. */
  readonly others: readonly Field[];
  /** The field whose labels are the points of the compass, and the heading for each value. */
  readonly compass: { readonly name: string; readonly headings: readonly number[] } | undefined;
}

export function fieldsOf(problem: Problem, counts: Readonly<Record<string, number>>): Fields {
  const all = Object.entries(counts).map(([name, count]) => ({ name, count }));
  const pieces = all
    .flatMap(({ name }) => /^(.+)Row$/.exec(name)?.[1] ?? [])
    .filter((piece) => Object.hasOwn(counts, `${piece}Col`));
  const others = all.filter(({ name }) => !pieces.flatMap(fieldsOfPiece).includes(name));
  const compass = others
    .filter(({ count }) => count === HEADINGS.length)
    .map(({ name }) => ({
      name,
      headings: HEADINGS.map((_, value) => headingNamed(problem.label(name, value))),
    }))
    .find(({ headings }) => !headings.includes(-1));
  return { all, pieces, others, compass };
}

export function fieldsOfPiece(piece: string): string[] {
  return [`${piece}Row`, `${piece}Col`];
}

export function cellOfPiece(state: State, piece: string): Cell {
  return { row: state[`${piece}Row`]!, col: state[`${piece}Col`]! };
}

/** The way that a state faces, if one of its fields says so. */
export function headingIn({ compass }: Fields, state: State): number | undefined {
  return compass?.headings[state[compass.name]!];
}

function headingNamed(label: string | undefined): number {
  return (HEADINGS as readonly unknown[]).indexOf(label?.toLowerCase());
}
