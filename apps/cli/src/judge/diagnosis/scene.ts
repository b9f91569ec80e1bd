import { drawAny, LEAST_SIDE } from "../../data/draw-case.js";
import type { Mistake } from "../../data/mistake.js";
import { Random } from "../../data/random.js";
import type { Case, TestData } from "../../data/test-data.js";
import { SMALL_SIDE, traps } from "../../data/traps.js";
import type { Bench, Trial } from "../bench.js";
import { TRAP_SAMPLE } from "../plan.js";
import { Witness } from "./witness.js";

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
  #survey: Case[] | undefined;

  constructor(bench: Bench, mistakes: readonly Mistake[], seed: number, fault: Trial) {
    this.bench = bench;
    this.data = bench.data;
    this.mistakes = mistakes;
    this.fault = fault;
    this.witness = new Witness(bench);
    this.random = new Random(seed, "diagnosis");
    this.plenty = bench.program.quick || bench.data.limits.manyCases ? 4 : 1;
  }

  /** Small cases that have a route: first a trap for every mistake, then some of any family. */
  get survey(): Case[] {
    const { data, mistakes, random } = this;
    this.#survey ??= [
      ...traps(data, mistakes, random, TRAP_SAMPLE),
      ...this.several(20, () => drawAny(data, random, [LEAST_SIDE + 1, SMALL_SIDE + 2])),
    ].filter(({ answer }) => answer !== null);
    return this.#survey;
  }

  /** `count` probes, or more where they are cheap. */
  several(count: number, draw: () => Case): Case[] {
    return Array.from({ length: count * this.plenty }, draw);
  }
}
