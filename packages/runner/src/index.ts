export { type BuildSettings, build, processRunner, type Submission } from "./build.js";
export { decode } from "./decode.js";
export { notesOnEnding } from "./ending.js";
export { CompileError, type Program, type Sanitized } from "./languages/language.js";
export { pypyMegabytes } from "./languages/python.js";
export { holdsProgram } from "./languages/source.js";
export { execute } from "./process/execute.js";
export { Workspace } from "./process/workspace.js";
export { functionRunner, type Limits, type Outcome, type Reply, type Runner } from "./runner.js";
