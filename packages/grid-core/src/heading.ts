import type { Cell } from "./grid.js";

// Headings run clockwise, so a turn is an addition modulo 4.
export const NORTH: number = 0;
export const EAST: number = 1;
export const SOUTH: number = 2;
export const WEST: number = 3;

/** A heading by name. North is up. */
export type Heading = "north" | "east" | "south" | "west";

export const HEADINGS: readonly Heading[] = ["north", "east", "south", "west"];

/** A cell, and a heading from 0 to 3. */
export interface Pose extends Cell {
  readonly heading: number;
}

const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];

/** The next cell in the direction of `heading` (0 to 3). It may lie off the grid. */
export function ahead({ row, col }: Cell, heading: number): Cell {
  return { row: row + ROW_STEP[heading]!, col: col + COL_STEP[heading]! };
}

/** The cell ahead of something that has a heading, with that heading. It may lie off the grid. */
export function forward({ row, col, heading }: Pose): Pose {
  return { row: row + ROW_STEP[heading]!, col: col + COL_STEP[heading]!, heading };
}

/**
 * The four cells next to this one, clockwise from north, each with the heading that leads to it.
 * They may lie off the grid.
 */
export function around({ row, col }: Cell): Pose[] {
  return [
    { row: row - 1, col, heading: NORTH },
    { row, col: col + 1, heading: EAST },
    { row: row + 1, col, heading: SOUTH },
    { row, col: col - 1, heading: WEST },
  ];
}

/** The heading after a quarter turn anticlockwise. */
export function turnLeft(heading: number): number {
  return (heading + 3) & 3;
}

/** The heading after a quarter turn clockwise. */
export function turnRight(heading: number): number {
  return (heading + 1) & 3;
}
