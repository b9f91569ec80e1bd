export { type Judgement, judge, type Recheck, type TestPlan } from "./judge.js";
export { earliest } from "./parallel.js";
export type * from "./runnable.js";
export * from "./runner.js";
export { sanitize } from "./sanitize.js";
export { isSmall } from "./small-traps.js";
export { type Peak, peakOf, type Tally } from "./sweep.js";
export { Tester, type Trial } from "./tester.js";
export { filledLines, VERDICT_WORDS, type Verdict } from "./verdict.js";
