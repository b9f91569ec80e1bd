export { type BuildSettings, prepare, type Submission } from "./build.js";
export { Workspace } from "./process/workspace.js";
