import { drawAny, LEAST_SIDE } from "../../data/draw-case.js";
import type { Mistake } from "../../data/mistake.js";
import { Random } from "../../data/random.js";
import type { Case, TestData } from "../../data/test-data.js";
import { SMALL_SIDE } from "../../data/traps.js";
import type { Bench, Trial } from "../bench.js";
import type { Stock } from "../plan.js";
import { Witness } from "./witness.js";

export const PROBE_SIDES = [LEAST_SIDE + 1, SMALL_SIDE + 2] as const;

/** A mistake's id, and what to tell the learner. */
export interface Diagnosis {
  readonly id: string;
  readonly text: string;
}

/** All that a diagnosis has to go on. */
export class Scene {
  readonly bench: Bench;
  readonly data: TestData;
  readonly mistakes: readonly Mistake[];
  /** The run on the counterexample. */
  readonly fault: Trial;
  readonly witness: Witness;
  readonly random: Random;
  /** How many times more probes can be afforded than where each costs a slow start. */
  readonly plenty: number;
  /** What is worth saying where no mistake can be named. */
  readonly notes: string[] = [];
  /** Small cases that have a route: first a trap for every mistake, then some of any family. */
  readonly survey: readonly Case[];

  constructor(bench: Bench, { seed, mistakes, traps }: Stock, fault: Trial) {
    this.bench = bench;
    this.data = bench.data;
    this.mistakes = mistakes;
    this.fault = fault;
    this.witness = new Witness(bench);
    this.random = new Random(seed, "diagnosis");
    this.plenty = bench.program.quick || bench.data.limits.manyCases ? 4 : 1;
    const any = this.several(20, () => drawAny(this.data, this.random, PROBE_SIDES));
    this.survey = [...traps, ...any].filter(({ answer }) => answer !== null);
  }

  /** `count` probes, or more where they are cheap. */
  several(count: number, draw: () => Case): Case[] {
    return Array.from({ length: count * this.plenty }, draw);
  }
}
