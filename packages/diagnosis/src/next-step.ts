import type { Trial } from "@gridwalk/judge";
import { cellAt, cellName, costsByCell, indexAt, inFull } from "@gridwalk/problem";
import { type Conclusion, type Context, isSmall } from "./experiment.js";
import { firstWrongCell } from "./tables.js";
import { statesIn } from "./timing.js";
import type { Stop } from "./words/leads.js";
import { type Phrase, say } from "./words/phrase.js";

/** A longer list of cells would not be read. */
const MOST_CELLS = 9;

/** The rules take about a second to count the states of so many cells. */
const MOST_COUNTED = 1_000_000;

/** These hints tell all: the search is not at fault. */
const COMPLETE: readonly Phrase["code"][] = ["printsOnOneLine", "widerType", "outputFirst"];

export function withNextStep(
  context: Context,
  shown: Trial,
  found: Conclusion,
  isSlow = false,
): Conclusion {
  if (found.fault?.id || (found.hint && COMPLETE.includes(found.hint.code))) return found;
  const step = isSlow ? statesToCount(context, shown) : cellsToPrint(context, shown);
  if (!step) return found;
  return { ...found, fault: undefined, hint: found.hint ? say("andThen", found.hint, step) : step };
}

function statesToCount({ problem }: Context, { cases }: Trial): Phrase | undefined {
  if (cases.reduce((sum, { puzzle }) => sum + puzzle.cells.length, 0) > MOST_COUNTED)
    return undefined;
  return say(
    "countTaken",
    cases.reduce((sum, { puzzle }) => sum + statesIn(problem, puzzle), 0),
  );
}

/** A crash has its own line, and a wrong form has no wrong cell. */
function cellsToPrint({ problem, reader }: Context, shown: Trial): Phrase | undefined {
  const [made, ...others] = shown.cases;
  if (
    shown.verdict !== "WA" ||
    others.length > 0 ||
    !isSmall(made!) ||
    reader.read(shown)[0] === undefined
  )
    return undefined;
  const { puzzle, answer } = made!;
  const rules = problem.rules(puzzle);
  if (answer !== null && !rules.answer) {
    const stops = Array.from(
      problem.route(puzzle)!,
      (step): Stop => ({ name: cellName(step, puzzle), cost: step.cost }),
    );
    const moves = stops.filter((stop, index) => stop.name !== stops[index - 1]?.name);
    return say("printRoute", moves.slice(0, MOST_CELLS), moves.length > MOST_CELLS);
  }
  const whole = inFull(problem.layout, puzzle);
  const costs = costsByCell(whole, rules);
  const reached = [...costs.keys()]
    .filter((at) => costs[at]! < Infinity)
    .map((at): Stop => ({ name: cellName(cellAt(whole, at), puzzle), cost: costs[at]! }));
  const wrong = firstWrongCell(shown);
  const upTo = wrong ? costs[indexAt(puzzle, wrong)]! : Infinity;
  const stops = reached.filter(({ cost }) => cost <= upTo).sort((a, b) => a.cost - b.cost);
  if (stops.length === 0) return undefined;
  return say(
    rules.answer ? "printCosts" : "printReached",
    stops.slice(0, MOST_CELLS),
    stops.length > MOST_CELLS,
  );
}
