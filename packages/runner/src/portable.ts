// All that is known of the languages but how to start a program. Nothing here imports from Node.
export { decode } from "./decode.js";
export { exceptionIn, notesOnEnding } from "./ending.js";
export type { Job, Limits, Outcome, Runner } from "./runner.js";
export { type Code, CompileError } from "./source/code.js";
export { type Call, callOf, harnessOf } from "./source/function/caller.js";
export { CALLERS, formOf } from "./source/function/form.js";
export { withReturned } from "./source/function/returned.js";
export { LANGUAGES, type Language } from "./source/languages.js";
export { listingOf } from "./source/listing.js";
export { nearestRefusal, STANDARDS } from "./source/standards.js";
export { isPure } from "./source/syntax/pure.js";
