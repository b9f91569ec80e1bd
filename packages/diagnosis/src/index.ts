export { type Diagnosis, diagnose, inspect } from "./diagnose.js";
export { EXPERIMENTS } from "./experiments.js";
export { type Explanation, explanationOf } from "./words/explanation.js";
