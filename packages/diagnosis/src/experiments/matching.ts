// Looks for a wrong solver that gives the program's very answers, right and wrong, on every case.
import { keyOf, seek, symmetries } from "@gridwalk/cases";
import { type Fault, formsOf, programFault, type WrongSolver } from "@gridwalk/faults";
import {
  type Answer,
  type Case,
  chain,
  chunks,
  hasRoute,
  remembered,
  sameAnswer,
  take,
  where,
} from "@gridwalk/problem";
import { type Context, type Experiment, type Finding, isSmall, PATTERN } from "../experiment.js";
import { isTooLow, type Response, wrongAmong, wrongCount } from "../runs.js";
import { isOverLimit } from "../slow.js";
import { say } from "../words/phrase.js";

/** A wrong solver that may stand for the program. */
export interface Suspect extends Pick<WrongSolver, "solve"> {
  readonly fault: Fault;
  /** A second fault that it has too, which breaks fewer cases. */
  readonly second?: Fault;
}

/** We pick this many new cases that the leading suspect gets wrong. The program must give its wrong answer on over half. */
const FORETOLD = 8;
/** Each round drops the leading suspect, or ends the experiment. A right match needs two or three. */
const ROUNDS = 12;
/** Few enough that a suspect which does not fit costs few runs, and enough to keep every core busy. */
const CASES_AT_ONCE = 4;
/** How many edits are tried round a rare case. */
const NEAR = 40;

const suspectsOf = (fault: Fault): Suspect[] =>
  formsOf(fault)
    .filter(({ onlyForTraps }) => !onlyForTraps)
    .map(({ solve }) => ({ fault, solve: remembered(solve) }));

const isInSearch = (fault: Fault): boolean =>
  formsOf(fault).every(({ sharesGraph }) => sharesGraph);

/** The named faults come first, so that they lead. */
const suspectsAmong = (faults: readonly Fault[]): Suspect[] =>
  faults.toSorted((a, b) => Number(!a.id) - Number(!b.id)).flatMap(suspectsOf);

export const misreadRule: Experiment = (context, failure) => {
  const { faults } = context.pool;
  const suspects = suspectsAmong(faults.filter((fault) => !isInSearch(fault)));
  return match(context, failure, suspects, faults.filter(isInSearch));
};

export const faultySearch: Experiment = (context, failure) =>
  match(context, failure, suspectsAmong(context.pool.faults.filter(isInSearch)));

/** One of the `rivals` is never named here, but the program must be told from it. */
export async function match(
  context: Context,
  failure: Response,
  candidates: readonly Suspect[],
  rivals: readonly Fault[] = [],
): Promise<Finding | undefined> {
  const { problem, runs, pool } = context;
  if (!isSmall(failure)) return undefined;
  const results = new Set([failure]);
  const asked = new Set([keyOf(failure.puzzle)]);
  let suspects = candidates.filter((each) => fits(each, [failure]));
  const ask = async (cases: Iterable<Case>): Promise<void> => {
    for (const some of suspects.length > 0 ? chunks(cases, CASES_AT_ONCE) : []) {
      for (const result of await runs.ask(some)) {
        asked.add(keyOf(result.puzzle));
        // A wrong program may be slow as well, and a run that was stopped has no answer to compare.
        if (!isOverLimit(result.trial)) results.add(result);
      }
      suspects = suspects.filter((suspect) => fits(suspect, [...results]));
      if (suspects.length === 0) return;
    }
  };
  const askWhere = async (
    count: number,
    holds: (each: Case) => boolean,
    { last = [], rounds = 2 }: { last?: Iterable<Case>; rounds?: number } = {},
  ): Promise<void> => {
    const isNew = (each: Case): boolean => holds(each) && !asked.has(keyOf(each.puzzle));
    const sought = seek(pool.maker, failure.puzzle, isNew, { rounds, isNear: holds });
    const turned = wrongAmong([...results]).flatMap(({ puzzle }) => symmetries(problem, puzzle));
    const easy = chain(turned, pool.straightRuns(), last);
    const wanted = asked.size + count;
    await ask(take(chain(where(pool.small(), isNew), sought, where(easy, isNew)), count));
    // Where such cases are rare, more lie near the few that were found than anywhere else.
    for (const { puzzle } of asked.size < wanted ? [...results].filter(holds) : []) {
      const near = chain(symmetries(problem, puzzle), pool.near(puzzle, NEAR, holds));
      await ask(take(where(near, isNew), wanted - asked.size));
    }
  };
  await ask([...pool.typical, ...symmetries(problem, failure.puzzle).slice(0, 4)]);
  // A solver that is silent on every case fits the program, but explains nothing.
  suspects = suspects.filter(({ solve }) =>
    [...results].some(({ puzzle }) => solve(puzzle) !== undefined),
  );

  for (let round = 0; round < ROUNDS && suspects.length > 0; round++) {
    const leader = suspects[0]!;
    const isWrong = ({ puzzle, answer }: Case): boolean => differ(leader.solve(puzzle), answer);
    const findsRoute = ({ puzzle }: Case): boolean => (leader.solve(puzzle) ?? null) !== null;
    // Many faults find no route, so a wrong number says far more than a missing one.
    await askWhere(FORETOLD / 2, (each) => isWrong(each) && findsRoute(each));
    // A leader that has held so far is worth a longer search, since its failures may be rare.
    await askWhere(FORETOLD / 2, isWrong, { rounds: FORETOLD });
    await askWhere(PATTERN - [...results].filter(findsRoute).length, findsRoute, {
      last: pool.tiny(),
    });
    // One odd output where the solver finds no route may be an "infinity", or a second bug. More tell which.
    const runsDry = ({ puzzle }: Case): boolean => leader.solve(puzzle) === null;
    if ([...results].some((each) => runsDry(each) && each.said !== null))
      await askWhere(2 * PATTERN, runsDry);
    for (const fault of new Set(suspects.map((each) => each.fault))) {
      // Each try drops one or more of that fault's solvers, or shows that none can be told from the leader.
      for (let other: Suspect | undefined; suspects[0] === leader && fault !== leader.fault; ) {
        const next = suspects.find((each) => each.fault === fault);
        if (!next || next === other) break;
        other = next;
        await askWhere(2, ({ puzzle }) => differ(leader.solve(puzzle), next.solve(puzzle)));
      }
    }
    if (suspects[0] !== leader) continue;
    const seen = [...results].filter(({ puzzle }) => leader.solve(puzzle) !== undefined);
    const foretold = seen.filter((each) => isWrong(each) && !each.isRight);
    if (foretold.length <= FORETOLD / 2 || seen.filter(findsRoute).length < PATTERN) {
      // A leader that is often silent must not hide a suspect that speaks of every case.
      if (seen.length === results.size) return undefined;
      suspects = suspects.slice(1);
      continue;
    }
    if (seen.every(({ said }) => said === failure.said)) return undefined;
    // A visited array that lacks a field loses every route that turns back, and so do some misread rules.
    for (const fault of rivals) {
      const rival = suspectsOf(fault).find((each) => fits(each, [...results]));
      if (rival)
        await askWhere(2, ({ puzzle }) => differ(leader.solve(puzzle), rival.solve(puzzle)));
    }
    if (suspects[0] !== leader) continue;
    const explains = ({ solve }: Suspect): boolean =>
      foretold.filter(({ puzzle }) => solve(puzzle) !== undefined).length > FORETOLD / 2;
    return findingOf(context, suspects.filter(explains), seen);
  }
  return undefined;
}

/** Where its search runs dry, a program may print its "infinity" or crash, but always the same. */
export function fits(suspect: Suspect, results: readonly Response[]): boolean {
  const whenDry = new Set<Response["said"]>();
  return results.every(({ puzzle, said }) => {
    const answer = suspect.solve(puzzle);
    if (answer === null) return whenDry.add(said).size === 1;
    return answer === undefined || sameAnswer(said, answer);
  });
}

function differ(a: Answer | undefined, b: Answer | undefined): boolean {
  return a !== undefined && b !== undefined && !sameAnswer(a, b);
}

function findingOf(
  { reader, pool }: Context,
  suspects: readonly Suspect[],
  seen: readonly Response[],
): Finding {
  const { fault, second, solve } = suspects[0]!;
  const evidence = [
    second
      ? say("sameAnswersAsBoth", wrongCount(seen), fault.does, second.does)
      : say("sameAnswersAs", wrongCount(seen), fault.does),
  ];
  const dry = seen.find(({ puzzle }) => solve(puzzle) === null);
  if (dry && dry.said !== null)
    evidence.push(say("whenDry", dry.said === undefined ? undefined : reader.quoted(dry.said)));
  const named = [...new Map(suspects.map((each) => [each.fault.id, each.fault])).values()].filter(
    ({ id }) => id,
  );
  // Another pair may give the same answers, and then neither of its faults is sure.
  if (second && suspects.some((each) => each.fault.id !== fault.id))
    return { strength: "tendency", evidence };
  if (named.length === 1)
    return { strength: "exact", evidence, fault, needsNoMeeting: fault.id === "route-shut-out" };
  // A misread rule with no name of its own may still be a form of a false route.
  const wrong = wrongAmong(seen);
  if (named.length === 0 && wrong.every(isTooLow) && !wrong.every(hasRoute))
    return {
      strength: "exact",
      evidence,
      fault: { ...programFault("false-route"), does: fault.does },
    };
  if (isInSearch(fault)) {
    const broader = pool.faults.find(({ id }) => id === "route-shut-out");
    const others = named
      .filter((each) => each !== fault)
      .map((each) => say("sameAnswersToo", each.does));
    return { strength: "exact", evidence: [...evidence, ...others], fault: broader };
  }
  return {
    strength: "exact",
    evidence,
    hint:
      named.length === 0
        ? say("adviceOn", fault.advice)
        : say(
            "faultsAlike",
            named.map(({ id, advice }) => ({ id: id!, advice })),
          ),
  };
}
