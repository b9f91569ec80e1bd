// Decides whether a report would hold on a judge too.
import { mostCells } from "@gridwalk/cases";
import type { Code } from "@gridwalk/languages";
import type { Problem } from "@gridwalk/problem";
import type { Counterexample, Report } from "@gridwalk/report";
import { REASONS, reasonFor } from "./reasons.js";
import type { NoVerdict } from "./result.js";
import type { BrowserRunner } from "./runner.js";

/** PyPy is seldom more than this many times faster than CPython. */
const PYPY_GAIN = 20;

/** No search of so few cells takes seconds, unless it explodes or never ends. */
const FEW_CELLS = 100;

export interface Trial {
  readonly problem: Problem;
  readonly code: Code;
  readonly runner: BrowserRunner;
  /** Whether the problem's judge would offer PyPy for this program. */
  readonly hasPyPy: boolean;
}

export function vetted(report: Report, trial: Trial): Report | NoVerdict {
  const { runner, code } = trial;
  const { counterexample, verdict, peak } = report;
  const doubts = [...runner.doubts].sort(([a], [b]) => a.length - b.length);
  const decisive =
    counterexample && verdict !== "PE"
      ? doubts.find(([input]) => input === counterexample.input)
      : doubts[0];
  if (decisive) {
    const [input, { doubt }] = decisive;
    const reason = doubt.cause === "slow" && trial.hasPyPy ? REASONS.pypy : reasonFor(doubt, code);
    return {
      is: "undecided",
      notes: [reason, ...(verdict === "AC" ? [REASONS.othersPassed] : [])],
      input,
    };
  }
  if (verdict === "TLE" && trial.hasPyPy && !isBeyondPyPy(counterexample!, trial)) {
    return { is: "undecided", notes: [REASONS.pypy], input: counterexample!.input };
  }
  // The failure stands. But an experiment may have taken a doubtful crash for the program's own.
  const isMisled = doubts.some(([, { status }]) => status !== 0);
  const misbehaviour = doubts.find(([, { doubt }]) => doubt.cause === "undefined")?.[1].doubt;
  return {
    ...report,
    ...(isMisled && { evidence: [], mistake: undefined, hint: undefined }),
    peak: { ...peak, megabytes: verdict === "MLE" ? peak.megabytes : null },
    warnings: [...report.warnings, ...(misbehaviour ? [reasonFor(misbehaviour, code)] : [])],
  };
}

/** Whether a program is too slow on so small an input that no faster Python could save it. */
function isBeyondPyPy({ cases, input }: Counterexample, { problem, runner }: Trial): boolean {
  const cells = cases.reduce((sum, { puzzle }) => sum + puzzle.cells.length, 0);

  const isLooping = !runner.overruns.get(input)?.isBounded;
  // A program that is slow on every input may only have a fixed cost, such as a large table.
  const grows = isLooping || runner.hasFinishedAny;
  return (
    (grows && cells * PYPY_GAIN <= mostCells(problem.layout)) || (isLooping && cells <= FEW_CELLS)
  );
}
