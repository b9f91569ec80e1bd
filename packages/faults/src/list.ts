import type { Fault } from "./fault.js";
import { ofTheAxes } from "./list/axes.js";
import { pastBorder } from "./list/border.js";
import { ofCrossedEnds } from "./list/crossing.js";
import { ofTheLayers } from "./list/layers.js";
import { ofTheLine } from "./list/line.js";
import { ofTheLists } from "./list/places.js";
import { programFaults } from "./list/program.js";
import { misreadings } from "./list/rules.js";
import { searchFaults } from "./list/search.js";
import { ofStages } from "./list/stages.js";
import { ofBrokenWalls } from "./list/walls.js";
import { fromEitherEnd } from "./solvers.js";
import type { Survey } from "./survey.js";

/** The faults that only one bundled problem has. */
export type OwnFaults = (survey: Survey) => readonly Fault[];

/** Every fault that these rules leave room for. A solver may still be right on every input. */
export function faultsOf(survey: Survey, own?: OwnFaults): Fault[] {
  const { isLine, layers } = survey.problem.layout;
  const all = [
    ...(own?.(survey) ?? []),
    ...searchFaults(survey),
    ...misreadings(survey),
    ...ofTheLists(survey),
    ...ofBrokenWalls(survey),
    ...ofCrossedEnds(survey),
    ...(isLine ? ofTheLine : layers ? ofTheLayers : ofTheAxes)(survey),
    ...ofStages(survey),
    pastBorder(survey),
    ...programFaults(),
  ];
  return all.map((fault) => ({
    ...fault,
    solvers: fault.solvers.flatMap((solver) => fromEitherEnd(survey.problem, solver)),
  }));
}
