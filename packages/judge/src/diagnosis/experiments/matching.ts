import { type Mistake, symmetries } from "@gridwalk/cases";
import { type Answer, type Case, counted, listed, type Puzzle } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { changedRules } from "../changed-rules.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { type Probe, sameAnswer, wrongAmong } from "../prober.js";
import { chain, where } from "../sampler.js";
import { MOST_GRAPH_CELLS } from "../state-graph.js";

/** A wrong solver that may stand for the program. */
interface Suspect {
  /** Unset for a changed rule that has no name. */
  readonly mistake: Mistake | undefined;
  /** It follows "it gave". */
  readonly words: string;
  /** Undefined where it says nothing of the puzzle. */
  solve(puzzle: Puzzle): Answer | undefined;
}

/** A suspect must foretell this many wrong answers, on cases that are chosen after it is. */
const FORETOLD = 8;
/** How many edits of the failing case are looked through for one that tells something. */
const EDITS = 300;
/** Each round drops the leading suspect or one of its rivals. */
const ROUNDS = 12;
/** The share of the answers that a near match must give. */
const NEAR_SHARE = 0.65;

const REREAD = "Check how the program handles that part of the statement.";

/** Looks for a wrong solver that gives the program's very answers, right and wrong, on every case. */
export async function matching(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober, sampler } = lab;
  if (failure.puzzle.cells.length > MOST_GRAPH_CELLS) return undefined;
  const probes = new Set([failure]);
  let suspects = suspectsFor(lab, failure.puzzle).filter((each) => fits(each, [failure]));
  const ask = async (cases: Iterable<Case>): Promise<void> => {
    for (const each of suspects.length > 0 ? inFours(cases) : []) {
      for (const probe of await prober.ask(each)) probes.add(probe);
      suspects = suspects.filter((suspect) => fits(suspect, [...probes]));
      if (suspects.length === 0) return;
    }
  };
  const seek = (count: number, holds: (each: Case) => boolean): Iterable<Case> => {
    const isNew = (each: Case): boolean => !prober.has(each) && holds(each);
    const near = sampler.wander(failure.puzzle, EDITS, holds);
    return take(where(chain(sampler.pool(), near, sampler.straightRuns()), isNew), count);
  };
  await ask([...sampler.survey, ...symmetries(problem, failure.puzzle).slice(0, 4)]);

  for (let round = 0; round < ROUNDS && suspects.length > 0; round++) {
    const leader = suspects[0]!;
    const isWrong = ({ puzzle, answer }: Case): boolean => differ(leader.solve(puzzle), answer);
    const findsRoute = ({ puzzle }: Case): boolean => typeof leader.solve(puzzle) === "number";
    // Many mistakes find no route, so a wrong number says far more than a missing one.
    await ask(seek(FORETOLD / 2, (each) => isWrong(each) && findsRoute(each)));
    await ask(seek(FORETOLD / 2, isWrong));
    await ask(seek(PATTERN - [...probes].filter(findsRoute).length, findsRoute));
    for (const rival of rivalsOf(leader, suspects)) {
      if (suspects[0] !== leader || !suspects.includes(rival)) continue;
      await ask(seek(2, ({ puzzle }) => differ(leader.solve(puzzle), rival.solve(puzzle))));
    }
    if (suspects[0] !== leader) continue;
    const seen = [...probes].filter(({ puzzle }) => leader.solve(puzzle) !== undefined);
    const wrong = seen.filter((probe) => isWrong(probe) && !probe.isRight);
    if (wrong.length <= FORETOLD / 2 || seen.filter(findsRoute).length < PATTERN) return undefined;
    const isConstant = seen.every(({ said }) => said === failure.said);
    return isConstant ? undefined : findingOf(lab, suspects, seen);
  }
  return undefined;
}

/** With a second bug no suspect fits exactly, but one may give most of the answers. */
export async function nearMatch(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  if (failure.puzzle.cells.length > MOST_GRAPH_CELLS) return undefined;
  const { survey } = lab.sampler;
  const probes = await lab.prober.ask([failure, ...survey]);
  const scored = suspectsFor(lab, survey[0]?.puzzle ?? failure.puzzle)
    .filter(({ mistake }) => !mistake?.orderDependent)
    .map(({ words, solve }) => {
      const agreed = probes.filter(
        ({ puzzle, said }) => said !== undefined && sameAnswer(said, solve(puzzle)),
      );
      return { words, agreed, wrong: wrongAmong(agreed) };
    });
  const [best] = scored.sort((a, b) => b.agreed.length - a.agreed.length);
  const isTelling =
    best &&
    best.agreed.length >= probes.length * NEAR_SHARE &&
    best.wrong.length >= wrongAmong(probes).length / 2 &&
    new Set(best.wrong.map(({ said }) => said)).size >= PATTERN;
  if (!isTelling) return undefined;
  const count = `${share(best.agreed.length, probes.length)}, ${best.wrong.length} of which it got wrong`;
  return { evidence: [`On ${count}, it gave ${best.words}.`], hint: REREAD };
}

/** The named suspects come first, so that they lead. */
function suspectsFor({ problem, mistakes }: Lab, example: Puzzle): Suspect[] {
  const named = mistakes.flatMap((mistake) =>
    mistake.solvers.map((solver) => ({
      mistake,
      words: `the answer of a search with the mistake "${mistake.id}"`,
      solve: (puzzle: Puzzle) => (mistake.blindOn?.(puzzle) ? undefined : solver.solve(puzzle)),
    })),
  );
  const unnamed = changedRules(problem, example).map(({ words, solve }) => ({
    mistake: undefined,
    words: `the answer that would be right if ${words}`,
    solve,
  }));
  return [...named, ...unnamed].map((suspect) => ({ ...suspect, solve: cached(suspect.solve) }));
}

function cached(solve: Suspect["solve"]): Suspect["solve"] {
  const known = new WeakMap<Puzzle, Answer | undefined>();
  return (puzzle) => {
    if (!known.has(puzzle)) known.set(puzzle, solve(puzzle));
    return known.get(puzzle);
  };
}

/** Where its search runs dry, a program may print its "infinity" or crash, but always the same. */
function fits(suspect: Suspect, probes: readonly Probe[]): boolean {
  const whenDry = new Set<Probe["said"]>();
  return probes.every(({ puzzle, said }) => {
    const answer = suspect.solve(puzzle);
    if (answer === null) return whenDry.add(said).size === 1;
    return answer === undefined || sameAnswer(said, answer);
  });
}

function differ(a: Answer | undefined, b: Answer | undefined): boolean {
  return a !== undefined && b !== undefined && !sameAnswer(a, b);
}

/** The first suspect of each other mistake or changed rule. */
function* rivalsOf(leader: Suspect, suspects: readonly Suspect[]): Generator<Suspect> {
  const seen = new Set([leader.words]);
  for (const suspect of suspects) {
    if (!seen.has(suspect.words)) yield suspect;
    seen.add(suspect.words);
  }
}

function* inFours(cases: Iterable<Case>): Generator<Case[]> {
  const all = [...cases];
  for (let at = 0; at < all.length; at += 4) yield all.slice(at, at + 4);
}

function findingOf({ reader }: Lab, suspects: readonly Suspect[], seen: readonly Probe[]): Finding {
  const leader = suspects[0]!;
  const dry = seen.find(({ puzzle }) => leader.solve(puzzle) === null);
  const instead = dry?.said === undefined ? "gave no answer" : `printed ${reader.quoted(dry.said)}`;
  const but = dry && dry.said !== null ? ` Where that means no route, it ${instead}.` : "";
  const wrong = seen.filter(({ isRight }) => !isRight).length;
  const evidence = [
    `On each of ${counted(seen.length, "case")}, ${wrong} of which it got wrong, it gave ${leader.words}.${but}`,
  ];
  const [mistake, ...others] = new Set(suspects.flatMap((each) => each.mistake ?? []));
  if (!mistake) return { evidence, hint: REREAD };
  if (others.length === 0) {
    const { id, does, why, fix } = mistake;
    return { evidence, mistake: { id, text: `${does} ${why} ${fix}` } };
  }
  const alike = [mistake, ...others];
  const fixes = alike.map(({ id, fix }) => `If it is ${id}: ${fix}`).join(" ");
  const ids = listed(alike.map(({ id }) => id));
  return { evidence, hint: `${ids} give the same answers here, so none is named. ${fixes}` };
}
