// Small cases on which wrong solvers fail.
import { catches, type Fault } from "@gridwalk/faults";
import type { Case } from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { surveyFor } from "../extras.js";
import { SYMMETRIES } from "../symmetry.js";
import { MOST_CASES_IN_A_FILE } from "./pack.js";
import { pastBorders } from "./past-border.js";
import type { Batch } from "./test-file.js";
import { type Target, type Trap, TrapSearch } from "./trap-search.js";

/** The states that may be searched for each kind of trap. A second of CPU does some 10 million. */
const EFFORT = { rules: 8_000_000, searches: 28_000_000 };

/**
 * Scouting stops at this share of the effort, so that what it has found gets its traps. If those
 * come cheap, it goes on to the second.
 */
const SCOUTING = [0.45, 0.85] as const;

/** Every solver is sought with this share of the effort. The rest is spent only where something is rare. */
const FIRST_LOOK = 0.1;

/** Where a file holds many cases, the suite has a thousand random ones too, so its traps get this share. */
const IF_MANY = 0.25;

/** Where each case takes a file, the parts before the traps leave them at least so many. */
const FILES = { rules: 20, searches: 60 };

/** The effort for one spare trap, and the most rounds of them. */
const SPARES = { effort: 300_000, rounds: 8 };

/** A small case is the best of so many, on so many solvers. */
const CONTEST = { cases: 4, solvers: 12 };

/** Traps for each misreading of the rules. */
export function* ruleTraps(maker: CaseMaker, faults: readonly Fault[]): Generator<Batch> {
  const search = new TrapSearch(maker, targetsOf(faults, false));
  search.scout(SCOUTING[0] * EFFORT.rules);
  yield* batchesOf(maker, search.cover(EFFORT.rules, mostTraps(maker, FILES.rules)));
  yield* pastBorders(maker);
}

/** Traps for faulty visited arrays and queues, in every order of moves. */
export function searchTraps(maker: CaseMaker, faults: readonly Fault[]): Generator<Batch> {
  // Folded turns need graphs of their own, which makes each state about twice as dear.
  const whole = EFFORT.searches / (surveyFor(maker.problem).hasTurns ? 2 : 1);
  const [firstLook, effort] = [FIRST_LOOK * whole, maker.hasManyCases ? IF_MANY * whole : whole];
  const search = new TrapSearch(maker, targetsOf(faults, true));
  function* traps(): Generator<Trap> {
    for (const share of SCOUTING) {
      search.scout(share * effort, firstLook);
      yield* search.cover(effort, mostTraps(maker, FILES.searches));
    }
    const until = search.hasRare || !maker.hasManyCases ? effort : firstLook;
    for (let left = SPARES.rounds; left > 0 && search.spent <= until; left--) {
      for (const trap of search.spares(SPARES.effort)) {
        yield trap;
        if (search.spent > until) break;
      }
    }
    yield* search.turned();
  }
  return batchesOf(maker, traps());
}

/** New traps without end. Each step takes little effort, and some give none. */
export function* furtherTraps(
  maker: CaseMaker,
  faults: readonly Fault[],
): Generator<readonly Case[]> {
  const search = new TrapSearch(maker, [...targetsOf(faults, true), ...targetsOf(faults, false)]);
  for (;;) {
    search.scout(search.spent + SPARES.effort);
    yield [];
    for (const { cases } of search.spares(SPARES.effort)) {
      yield cases;
      search.scout(search.spent + SPARES.effort);
    }
  }
}

/** Where each case takes a file: of a few that `make` gives, the best trap for some random solvers. */
export function bestTrap(
  { random, hasManyCases }: CaseMaker,
  faults: readonly Fault[],
  make: () => Case | undefined,
): Case | undefined {
  if (hasManyCases) return make();
  const cases = Array.from({ length: CONTEST.cases }, make).filter((made) => made !== undefined);
  const scores = cases.map(() => 0);
  const solvers = faults.filter(({ solvers }) => solvers.length > 0).map(({ solvers }) => solvers);
  const cheap = solvers.filter(([first]) => first!.sharesGraph);
  for (let index = 0; index < CONTEST.solvers; index++) {
    const solver = random.pick(random.pick(index % 4 === 0 ? solvers : cheap));
    const caught = [...cases.keys()].filter((at) => catches(cases[at]!, solver));
    // A solver that few of the cases catch counts for more.
    for (const at of caught) scores[at]! += 1 / caught.length;
  }
  return cases[scores.indexOf(Math.max(...scores))];
}

function mostTraps({ layout }: CaseMaker, files: number): number {
  return files * Math.ceil(Math.min(layout.cases[1], MOST_CASES_IN_A_FILE) / SYMMETRIES.length);
}

function targetsOf(faults: readonly Fault[], sharesGraph: boolean): Target[] {
  return faults.flatMap((fault) => {
    const solvers = fault.solvers.filter((solver) => (solver.sharesGraph ?? false) === sharesGraph);
    return [...new Set(solvers.map(({ form }) => form))].map((form) => ({
      fault,
      sharesGraph,
      solvers: solvers.filter((solver) => solver.form === form),
    }));
  });
}

/** Where a file holds many cases, the traps for one fault wait until they fill one. */
function* batchesOf(maker: CaseMaker, traps: Iterable<Trap>): Generator<Batch> {
  const full = Math.min(maker.layout.cases[1], MOST_CASES_IN_A_FILE);
  const waiting = new Map<string | undefined, Batch>();
  for (const { fault, cases, caught } of traps) {
    const before = waiting.get(fault.id);
    const batch: Batch = {
      isTrap: true,
      name: `trap-${fault.id ?? "rules"}`,
      purpose: `A trap for programs that ${fault.id || !before ? fault.does.en : "misread the rules"}.`,
      cases: [...(before?.cases ?? []), ...cases],
      catches: [
        ...new Set([...(before?.catches ?? []), ...[...caught].flatMap(({ id }) => id ?? [])]),
      ],
    };
    waiting.delete(fault.id);
    // The next trap, with its rotations and reflections, must still fit.
    if (batch.cases.length + cases.length > full) yield batch;
    else waiting.set(fault.id, batch);
  }
  yield* waiting.values();
}
