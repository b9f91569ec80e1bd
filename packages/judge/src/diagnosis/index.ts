import { costCapped } from "./cost.js";
import { modelled } from "./modelled.js";
import { failsAtFullSize, noRouteMishandled, stateNotReset, wrongLayout } from "./properties.js";
import type { Diagnosis, Scene } from "./scene.js";
import { Unresponsive } from "./witness.js";

/**
 * Each test's evidence rules out the ones after it, with one exception: a cap so high that only the
 * largest grids reach it also fails at full size, and the cap is the more useful thing to say.
 */
const SINGLE_CASE_TESTS = [noRouteMishandled, modelled, costCapped, failsAtFullSize];

/** The mistake that the program's behaviour shows, or null where the evidence is not clear. */
export async function diagnose(scene: Scene): Promise<Diagnosis | null> {
  const { fault } = scene;
  const tests = [wrongLayout, ...(fault.cases.length > 1 ? [stateNotReset] : SINGLE_CASE_TESTS)];
  try {
    for (const test of tests) {
      const diagnosis = await test(scene);
      if (diagnosis) return diagnosis;
    }
  } catch (error) {
    if (!(error instanceof Unresponsive)) throw error;
  }
  return null;
}
