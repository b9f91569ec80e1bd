export type { CheckedRules } from "./check/rules.js";
export * from "./cost.js";
export { withinEffort } from "./effort.js";
export * from "./ends.js";
export { escapeControls, escapeLines } from "./escape.js";
export type { Position, Source } from "./failure.js";
export { blame, Failure, InputFailure, inLanguage, ProblemFailure } from "./failure.js";
export * from "./fields.js";
export * from "./given.js";
export * from "./kind.js";
export * from "./language.js";
export * from "./layers.js";
export type { Kind, Layout, PlaceRule, Slot } from "./layout.js";
export { cornerOf, glyphOfPlace, isFloor, kindsNamed, settled, specialKinds } from "./layout.js";
export * from "./lazy.js";
export type { Breach } from "./legality.js";
export * from "./line.js";
export type { Origin, Step, TunedSolver } from "./problem.js";
export { Problem } from "./problem.js";
export type {
  GenerateRequest,
  ProblemFile,
  Range,
  Rules,
  SolutionFunction,
  State,
} from "./problem-file.js";
export * from "./puzzle.js";
export { namingAnswerBelow } from "./read/answer-below.js";
export { readPuzzles } from "./read/forgiving.js";
export { isOneLine, refuseLongLine } from "./read/one-line.js";
export { validateInput } from "./read/strict.js";
export { type Sample, samplesOf, testsOf } from "./samples.js";
export * from "./state-graph.js";
export type { InputDescription } from "./statement.js";
export { answerUnder, costsByCell } from "./whole-search.js";
export type { AnswerInWords, Sort, Wording } from "./wording.js";
export * from "./words.js";
export { rowsOf, writeInput } from "./write.js";
