// Tells a fault in the visited array or the queue on the learner's own grid: which cell, and how.

import { type FaultId, lossOf, narrows, seenIgnoresId, spreading } from "@gridwalk/faults";
import {
  type Case,
  cellAt,
  cellName,
  cellOfPiece,
  type Fields,
  fieldsOf,
  fieldsOfPart,
  indexAt,
  inEachLanguage,
  type Puzzle,
  sameCell,
  type Wording,
  withRoom,
} from "@gridwalk/problem";
import { type Conclusion, type Context, isSmall } from "./experiment.js";
import { DEARER, type Entrance, hasClearRoute, meetingsIn } from "./meetings.js";
import { wrongAmong } from "./runs.js";
import { type Phrase, say, wordFor } from "./words/phrase.js";

/** The finding, led by a cell that two routes reach, if the case has one that fits its fault. */
export function withTwoArrivals(context: Context, shown: Case, finding: Conclusion): Conclusion {
  const { problem, runs } = context;
  const { puzzle, answer } = shown;
  const id = finding.fault?.id;
  // If it has failed with no meeting, as a depth-first search does, then to show one would blame the wrong thing.
  const needsNoMeeting = (): boolean =>
    finding.needsNoMeeting ||
    wrongAmong(runs.results).some((each) => isSmall(each) && hasClearRoute(problem, each));
  const isOfSearch = id === "route-shut-out" ? !needsNoMeeting() : narrows(id, "route-shut-out");
  const route = isOfSearch && answer !== null && isSmall(shown) && problem.route(puzzle);
  if (!route) return finding;
  const steps = [...route];
  const best = new Set(steps.map((step) => indexAt(puzzle, step)));
  const opened = finding.highlighted?.map((cell) => indexAt(puzzle, cell));
  const fields = fieldsOf(problem, problem.rules(puzzle).state);
  const kinds = kindsFor(id, fields);
  for (const meetings of meetingsIn(problem, puzzle)) {
    for (const kind of meetings.kinds.filter((each) => kinds.includes(each))) {
      const clashes = [...meetings.clashes(kind)].filter(({ cells }) => best.has(cells.at(-1)!));
      const lost =
        kind === DEARER ? undefined : lostAt(context, { ...puzzle, steps, fields }, kind);
      // A route that avoids the highlighted cells is there too when they are walls, and does no harm.
      const clash =
        clashes.find(({ cells }) => cells.at(-1) === lost) ??
        clashes.find(({ cells }) => opened?.some((at) => cells.includes(at)) ?? true);
      if (!clash) continue;
      const otherRoute = clash.cells.map((at) => cellAt(withRoom(problem.layout, puzzle), at));
      const [start, cell] = [otherRoute[0]!, otherRoute.at(-1)!];
      const isReversed = best.values().next().value !== clash.cells[0];
      const countsSteps = [clash.other, clash.best].every(({ steps, cost }) => steps === cost);
      const arrival = (entrance: Entrance): Phrase =>
        arrivalOf(context, puzzle, fields, kind, entrance, countsSteps);
      const from = isReversed ? cellName(start, puzzle) : undefined;
      const fact = say(
        "reachedTwice",
        cellName(cell, puzzle),
        from,
        arrival(clash.other),
        arrival(clash.best),
      );
      const aside = otherRoute.filter((at) => !best.has(indexAt(puzzle, at)) || sameCell(at, cell));
      const highlighted = finding.highlighted ?? aside;
      return { ...finding, evidence: [fact, ...finding.evidence], highlighted, otherRoute };
    }
  }
  return finding;
}

/** The index of the cell at which the page's Search view loses the best route, without this part of the state. */
function lostAt(
  { problem }: Context,
  solved: Puzzle & Parameters<typeof lossOf>[0],
  part: string,
): number | undefined {
  const leftOut = fieldsOfPart(solved.fields, part);
  const search = spreading(solved, problem.rules(solved), leftOut);
  let step = search.next();
  while (!step.done) step = search.next();
  const loss = step.value && lossOf(solved, step.value, leftOut);
  return loss && indexAt(solved, loss.lost);
}

/** The kinds of meeting that this fault loses. Any may be lost where the name is broad. */
function kindsFor(id: FaultId | undefined, { parts }: Fields): readonly string[] {
  if (id === "first-arrival-final") return [DEARER];
  const part = parts.find((each) => id === seenIgnoresId(each));
  return part ? [part] : [...parts, DEARER];
}

function arrivalOf(
  { problem }: Context,
  puzzle: Puzzle,
  fields: Fields,
  kind: string,
  entrance: Entrance,
  countsSteps: boolean,
): Phrase {
  const { state, steps, cost } = entrance;
  const own = (wordsIn: (words: Wording) => string): Phrase =>
    say(
      "ownWords",
      inEachLanguage((language) => wordsIn(problem.words(language))),
      kind,
    );
  const paid = own((words) => words.spent(cost));
  if (kind === DEARER) return say("afterStepsAtCost", steps, paid);
  const when = countsSteps && !problem.words("en").hasUnit ? say("afterSteps", steps) : paid;
  const part = wordFor(problem, "field", kind);
  if (fields.pieces.includes(kind))
    return say("withPieceAt", part, cellName(cellOfPiece(state, kind), puzzle), when);
  const value = own((words) => words.value(kind, state[kind]!));
  return kind === fields.compass?.name
    ? say("goingWay", value, when)
    : say("withValue", part, value, when);
}
