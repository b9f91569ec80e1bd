import { drawCase, LEAST_SIDE, type Sizing } from "../data/draw-case.js";
import type { Mistake } from "../data/mistake.js";
import { Random } from "../data/random.js";
import type { Case, TestData } from "../data/test-data.js";
import { SMALL_SIDE, symmetries, traps } from "../data/traps.js";

export interface Planned extends Case {
  readonly family: string;
}

const MOST_CASES = 200;
const MOST_CELLS = 8000;

/** How many models of each mistake the traps are built against. */
const TRAP_SAMPLE = 40;

/** What a seed gives every stage of the judging. It is made once, before any budget is counted. */
export interface Stock {
  readonly seed: number;
  readonly mistakes: readonly Mistake[];
  /** Small cases that between them catch every mistake. */
  readonly traps: readonly Case[];
}

export function stockFor(data: TestData, mistakes: readonly Mistake[], seed: number): Stock {
  const found = [...traps(data, mistakes, new Random(seed, "traps"), TRAP_SAMPLE)];
  return { seed, mistakes, traps: found };
}

/**
 * The endless list of cases that a seed stands for. A slow language gets only some dozens down it,
 * so the strongest come first: traps for the known mistakes, then every family at full size.
 */
export function* plan(data: TestData, stock: Stock): Generator<Planned> {
  const random = new Random(stock.seed, "plan");
  const { maxSide } = data.limits;
  const small: Sizing = [LEAST_SIDE, SMALL_SIDE];
  const medium: Sizing = [SMALL_SIDE + 1, Math.min(2 * SMALL_SIDE, maxSide)];
  function* round(sizing: Sizing, extreme?: string): Generator<Planned> {
    for (const family of data.families) {
      if (family.extreme && family.extreme !== extreme) continue;
      yield { ...drawCase(data, family, random, sizing), family: family.name };
    }
  }
  const asTraps = (cases: readonly Case[]): Planned[] =>
    cases.map((each) => ({ ...each, family: "traps" }));

  for (const family of data.families.filter(
    (each) => each.extreme === "smallest" || each.routeless,
  )) {
    yield { ...drawCase(data, family, random, [LEAST_SIDE, 3]), family: family.name };
  }
  yield* asTraps(stock.traps);
  for (let lap = 0; ; lap++) {
    yield* round({ rows: maxSide, cols: maxSide }, "largest");
    yield* round(medium);
    yield* round(small, "smallest");
    if (lap < 7) yield* asTraps(stock.traps.map((trap) => symmetries(data, trap)[lap + 1]!));
    yield* round([medium[1], maxSide]);
    yield* round(small);
    yield* round([maxSide, maxSide]);
  }
}

/** The cases as files. Where a file holds many, the first holds one, and they double from there. */
export function* batches<C extends Case>(data: TestData, cases: Iterable<C>): Generator<C[]> {
  let room = 1;
  let batch: C[] = [];
  let cells = 0;
  for (const each of cases) {
    batch.push(each);
    cells += each.cells.length;
    if (batch.length < room && cells < MOST_CELLS) continue;
    yield batch;
    [batch, cells] = [[], 0];
    if (data.limits.manyCases) room = Math.min(2 * room, MOST_CASES);
  }
  if (batch.length > 0) yield batch;
}
