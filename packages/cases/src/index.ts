export { CaseMaker } from "./case-maker.js";
export { grown, stretched, withWalls } from "./edit.js";
export { type Extras, faultsFor, surveyFor } from "./extras.js";
export { SMALL, seek, walk } from "./find.js";
export { familiesOf } from "./generate/families.js";
export type { Families, Family } from "./generate/family.js";
export { generateCase, generatePuzzle, type Sizing, tryPuzzle } from "./generate/generate.js";
export {
  allowedSize,
  fullSide,
  fullSize,
  leastSide,
  leastSquare,
  mostCells,
} from "./generate/sizes.js";
export { trapFamily } from "./generate/trap-family.js";
export { Random } from "./random.js";
export { inTurn, removals, shrink } from "./shrink.js";
export { bySimplicity, simpler } from "./simpler.js";
export type { Draft, DraftId, PartCache } from "./suite/assembly.js";
export { LAST_TRAPS, type Part, partsOf } from "./suite/parts.js";
export { buildSuite, type DraftWorkers, draftMaker, type Suite } from "./suite/suite.js";
export type { TestFile } from "./suite/test-file.js";
export { weaknessOf } from "./suite/weakness.js";
export { keyOf, symmetries } from "./symmetry.js";
