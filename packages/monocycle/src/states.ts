import { FLOOR } from "@gridwalk/grid-core/internal";

export const COLOUR_COUNT = 5;

/** A set of one cell's 20 states is one word: five colours for each heading, above bit 0. */
export const enum States {
  North = 0b11111 << 1,
  East = North << 5,
  South = North << 10,
  West = North << 15,
  Across = East | West,
  All = North | East | South | West,
  /** Green is the lowest bit of each heading, so a roll moves a state up by one. */
  Green = 0b00001_00001_00001_00001 << 1,
}

/** A shift by this many bits moves a state to the next heading clockwise, or to the opposite one. */
export const enum Turn {
  Quarter = 5,
  Half = 10,
}

/** Bit 0 marks an open cell that the search has yet to list, so a copy of a store is a fresh table. */
export const UNLISTED = FLOOR;

export function stateOf(heading: number, colour: number): number {
  return 2 << (heading * COLOUR_COUNT + colour);
}

/** The first heading, clockwise from north, that these states have. */
export function headingOf(states: number): number {
  return Math.floor((30 - Math.clz32(states & -states)) / COLOUR_COUNT);
}

/** These states with the next colour down. After white comes green again. */
export function nextColour(states: number): number {
  return ((states << 1) & (States.All ^ States.Green)) | ((states >> 4) & States.Green);
}

/** The states facing east or west that are one turn from these. */
export function turnedAcross(states: number): number {
  const north = (states | (states >> Turn.Half)) & States.North;
  return (north << Turn.Quarter) | (north << (Turn.Quarter + Turn.Half));
}

/** The states facing north or south that are one turn from these. */
export function turnedUpright(states: number): number {
  const east = (states | (states >> Turn.Half)) & States.East;
  return (east >> Turn.Quarter) | (east << Turn.Quarter);
}
