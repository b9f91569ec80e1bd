export type { Diagnosis, Extras } from "./diagnosis/index.js";
export { diagnose } from "./diagnosis/index.js";
export type { Judgement, Peak, Tally } from "./judgement.js";
export type { Limits, Outcome, Reply, Runner } from "./runner.js";
export { functionRunner } from "./runner.js";
export type { Trial } from "./tester.js";
export { Tester } from "./tester.js";
export type { Verdict } from "./verdict.js";
export { VERDICT_WORDS } from "./verdict.js";
