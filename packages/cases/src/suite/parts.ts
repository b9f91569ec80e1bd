import type { Fault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  chain,
  type Layout,
  type Problem,
  ProblemFailure,
  testsOf,
} from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { type Extras, faultsFor } from "../extras.js";
import { allowedSize, fullSize, mostCells, squareOf } from "../generate/sizes.js";
import { firstLook, largeFamilies, mixed, ownFamilies, smallFamilies } from "./broad.js";
import { closeCalls } from "./close-calls.js";
import {
  closeEnds,
  endsOfTheLine,
  endsOnBorders,
  plainGround,
  smallestGrids,
  towers,
} from "./edges.js";
import { longestAnswers, mostWork, sizeLimits } from "./extremes.js";
import { hardInputs } from "./hard-inputs.js";
import { caseCounts, costLimits, numberLimits } from "./limits.js";
import { loneRoutes } from "./lone-routes.js";
import { manyPlaces, placeCounts } from "./place-counts.js";
import type { Batch } from "./test-file.js";
import { ruleTraps, searchTraps } from "./traps.js";

/** A grid of more cells than this takes a second or so to solve, so such files are few, and last. */
const HEAVY_CELLS = 100_000;

/** Where the full size is heavy, this side shows most of what it would, and sooner. */
export function lightSide({ layers }: Layout): number {
  return layers ? 20 : 100;
}

/** Where the full size is far past this side, only the files for the size's limits have it. */
export const LARGEST_SIDE = 1000;

/** More of an author's own tests would leave no files for the traps. */
const MOST_OWN_TESTS = 30;

/** A part of the suite. Its name seeds its cases, so that a change to one part moves no other. */
export interface Part {
  readonly name: string;
  readonly mostFiles: number;
  /** Set for the last parts, which hold the full size. */
  readonly isClosing: boolean;
  batches(maker: CaseMaker): Iterable<Batch>;
}

/** In the order that fails most wrong programs soonest. */
export function partsOf(problem: Problem, extras: Extras): Part[] {
  const { layout } = problem;
  const full = fullSize(layout);
  const cells = mostCells(layout);
  const isHeavy = cells > HEAVY_CELLS;
  const light: Size = isHeavy ? allowedSize(layout, squareOf(lightSide(layout))) : full;
  const large = cells > 2 * LARGEST_SIDE ** 2 ? allowedSize(layout, squareOf(LARGEST_SIDE)) : full;
  const faults = (): Fault[] => faultsFor(problem, extras);
  const rows: [string, number, Part["batches"]][] = [
    ["samples", 10, samples],
    ["own tests", MOST_OWN_TESTS, ownTests],
    ["first look", 5, firstLook],
    ["smallest", 7, smallestGrids],
    ["plain ground", 2, plainGround],
    ["hard inputs", 24, () => hardInputs(problem, extras.hardInputs ?? [], faults())],
    ["longest", 2, (maker) => longestAnswers(maker, light)],
    ["close ends", 8, closeEnds],
    ["most work", 6, (maker) => mostWork(maker, light)],
    ["case counts", 6, caseCounts],
    ["own families", 24, ownFamilies],
    ["small families", 18, (maker) => smallFamilies(maker, faults())],
    ["cost limits", 20, costLimits],
    ["number limits", 12, numberLimits],
    ["place counts", 10, (maker) => placeCounts(maker, faults())],
    ["borders", 10, (maker) => chain(endsOfTheLine(maker), towers(maker), endsOnBorders(maker))],
    ["lone routes", 8, loneRoutes],
    ["rule traps", 30, (maker) => ruleTraps(maker, faults())],
    [LAST_TRAPS, 70, (maker) => searchTraps(maker, faults())],
    ["close calls", 10, closeCalls],
    ["mixed", layout.cases[1] > 1 ? 20 : 70, (maker) => mixed(maker, faults())],
    ["size limits", 6, (maker) => chain(sizeLimits(maker), manyPlaces(maker, large))],
    ["heavy", 6, (maker) => (isHeavy ? mostWork(maker, large) : [])],
    ["large families", 18, (maker) => largeFamilies(maker, large, isHeavy)],
  ];
  return rows.map(([name, mostFiles, batches]) => ({
    name,
    mostFiles,
    batches,
    isClosing: CLOSING.includes(name),
  }));
}

/** No part after this one has traps. */
export const LAST_TRAPS = "search traps";

const CLOSING = ["size limits", "heavy", "large families"];

function* samples({ problem }: CaseMaker): Generator<Batch> {
  for (const sample of problem.samples) {
    const cases = casesIn(problem, sample);
    yield { name: "sample", purpose: "A sample from the statement.", isSample: true, cases };
  }
}

function* ownTests({ problem }: CaseMaker): Generator<Batch> {
  const { length } = problem.tests;
  if (length > MOST_OWN_TESTS) {
    const cause = `expected at most ${MOST_OWN_TESTS}, but got ${length}`;
    throw new ProblemFailure(problem.origin.path, "tests", cause);
  }
  for (const { input } of testsOf(problem)) {
    const cases = casesIn(problem, input);
    yield { name: "own-test", purpose: "A test by the problem's author.", isWhole: true, cases };
  }
}

function casesIn(problem: Problem, input: string): Case[] {
  return Array.from(problem.read(input), (puzzle) => ({ puzzle, answer: problem.solve(puzzle) }));
}
