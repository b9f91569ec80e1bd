// Finds traps. Take one-wall, and a solver that leaves "broken" out of its visited array:
//
//   0 0 0    If it tries "down" first, it reaches (1, 1) by breaking (1, 0), and flags that cell.
//   1 0 1    That shuts out the route by (0, 1), which still has its break for the third row.
//   1 1 1    The solver says "no route", where there is one of 5 steps. So this grid is a trap
//   1 0 0    for it.
//
// `scout` tries solvers on random grids, and keeps a few grids that each gets wrong: its witnesses.
// `cover` edits the witnesses into a few traps that catch every solver. `spares` adds some more.
import { catches, type Fault, type SearchSolver, type WrongSolver } from "@gridwalk/faults";
import { type Case, type Puzzle, settled, withKinds } from "@gridwalk/problem";
import { type CaseMaker, weightOf } from "../case-maker.js";
import { cutsNearGoal, edited } from "../edit.js";
import { climb } from "../find.js";
import { DENSE } from "../generate/families.js";
import { symmetries } from "../symmetry.js";

/** How many times dearer it is to run the rules on a state than to search it in a known graph. */
const RULES_EFFORT = 6;

/** Making a case and setting up its search cost about as much as this many states. */
const OVERHEAD = 30;

/** After so many cases in a row that show nothing, a solver is taken to be harmless. */
const PATIENCE = { cheap: 4000, dear: 600 };

/** So many failures tell roughly how rare a fault is. */
const ENOUGH_WITNESSES = 4;

/** A fault that fewer than one random case in this many shows is rare. */
const RARE = 10;

/** One form of a fault may be so many times rarer than the last that has shown. */
const RARER = 40;

/** How many of the latest failures are edited, in the search for a subtler one. */
const FAILURES_KEPT = 24;

/** A target may take this many even shares of what is left, since its traps serve the later ones. */
const SHARES = 5;

/** A trap is edited so many times, to catch more of so many solvers. */
const SHARPENING = { edits: 40, panel: 12 };

/** A trap that is turned costs no search, and meets a program's moves in another order. */
const TURNS = 2;

/** Some faults need a long queue, and so a grid this much larger than the least. */
const ROOMY = [9, 14] as const;

/** The solvers of one fault that have one form. A trap for one of them often catches the rest. */
export interface Target {
  readonly fault: Fault;
  readonly sharesGraph: boolean;
  readonly solvers: readonly SearchSolver[];
}

/** A case that a solver gets wrong. It drifts, as its neighbours are tried. */
interface Witness {
  made: Case;
  /** The puzzle before any drift. */
  readonly found: Puzzle;
  readonly solver: WrongSolver;
}

/** How far the search for one target's traps has got. */
interface Progress extends Target {
  /** The solvers that none of the first `checked` traps catches. */
  uncaught: readonly WrongSolver[];
  checked: number;
  /** A target that must fail wherever this one does. */
  easier?: Progress | undefined;
  readonly witnesses: Witness[];
  /** The latest case in which it got some cell wrong, but no goal that could be put there. */
  nearMiss?: Case;
  /** How many random cases it was tried on, and how many of those it failed. */
  tried: number;
  failed: number;
}

/** A trap, or where a file holds many cases, its rotations and reflections too. */
export interface Trap {
  readonly fault: Fault;
  readonly cases: readonly Case[];
  /** Faults with a solver that it is known to catch. */
  readonly caught: Set<Fault>;
}

/**
 * Seeks small cases that between them catch every solver of some faults. Its effort is counted in
 * states, never in time, so that a seed gives the same traps on every machine.
 */
export class TrapSearch {
  readonly #maker: CaseMaker;
  readonly #targets: readonly Progress[];
  readonly #traps: Trap[] = [];
  readonly #failures: Witness[] = [];
  readonly #weights = new WeakMap<Case, number>();
  readonly #hasLooseGoal: boolean;
  #hasHardFailure = false;
  #spent = 0;

  constructor(maker: CaseMaker, targets: readonly Target[]) {
    this.#maker = maker;
    this.#hasLooseGoal = maker.layout.places.every(({ by }) => by !== "corner");
    this.#targets = targets.map((target) => ({
      ...target,
      uncaught: target.solvers,
      checked: 0,
      witnesses: [],
      tried: 0,
      failed: 0,
    }));
    for (const target of this.#targets) {
      target.easier = this.#targets.find(
        ({ fault, solvers }) =>
          fault === target.fault && solvers[0]!.form === target.solvers[0]!.repeats,
      );
    }
  }

  /** The effort so far. Each `until` below is a value of this. */
  get spent(): number {
    return this.#spent;
  }

  /** Whether some target has shown, but only seldom. */
  get hasRare(): boolean {
    return this.#hasHardFailure;
  }

  /**
   * Finds out which targets can be caught at all, and how rare each is. Most that never show are
   * harmless, so past `firstLook` one is sought only as long as its fault's other forms are rare.
   */
  scout(until: number, firstLook = until): void {
    const { random } = this.#maker;
    while (this.#spent < until) {
      const wanting = this.#targets.filter(
        (target) =>
          target.witnesses.length < ENOUGH_WITNESSES &&
          target.tried < patienceWith(target) &&
          (this.#spent < firstLook || target.tried < RARER * this.#rarityOf(target.fault)) &&
          target.easier?.witnesses.length !== 0,
      );
      if (wanting.length === 0) return;
      const made = this.#randomCase();
      for (const target of wanting) {
        target.tried++;
        if (made && this.#offer(target, made)) target.failed++;
      }
      // A subtle fault shows far more often near a case that shows a plain one than in a random case.
      const unshown = wanting.filter(({ witnesses }) => witnesses.length === 0);
      for (let left = 2; left > 0 && unshown.length > 0 && this.#failures.length > 0; left--) {
        const { easier, nearMiss } = random.pick(unshown);
        const near = nearMiss
          ? this.#edited(nearMiss)
          : this.#drift(random.pick(easier?.witnesses ?? this.#failures));
        for (const target of unshown) if (near) this.#offer(target, near);
      }
    }
  }

  /**
   * New traps, up to `most` in all, for each solver that has shown. The rarest targets go first: their traps
   * catch the common ones too, while the reverse would use up the files.
   */
  cover(until: number, most: number): Trap[] {
    const traps = this.#traps;
    const known = traps.length;
    // The second pass gives what the first left over to those whose share was too small.
    for (const pass of [1, 2]) {
      const targets = this.#rarestFirst().filter(({ uncaught }) => uncaught.length > 0);
      for (const [index, target] of targets.entries()) {
        const share = Math.min((pass * SHARES) / (targets.length - index + SHARES), 1);
        const lastTrap = traps.length + Math.ceil((most - traps.length) * share);
        const ownUntil = this.#spent + (until - this.#spent) * share;
        let last: Case | undefined;
        while (this.#check(target, traps) && traps.length < lastTrap) {
          last = this.#trapFor(target, target.uncaught, ownUntil, last);
          if (!last) break;
          traps.push(this.#trapOf(target, last));
        }
      }
    }
    return traps.slice(known);
  }

  /** No list of solvers holds every real program, so this gives each rare target one trap more. */
  *spares(effortEach: number): Generator<Trap> {
    const targets = this.#rarestFirst();
    const rare = targets.filter(({ tried, failed }) => tried > RARE * failed);
    for (const target of rare.length > 0 ? rare : targets) {
      const made = this.#newFailure(target, target.solvers, this.#spent + effortEach);
      if (made) yield this.#trapOf(target, this.#sharpened(target.solvers, [made]) ?? made);
    }
  }

  /** Where each case takes a file: the traps so far, each turned one way, then each another way. */
  *turned(): Generator<Trap> {
    const { problem, random, hasManyCases } = this.#maker;
    const images = (hasManyCases ? [] : this.#traps).map(({ cases }) =>
      random.shuffled(symmetries(problem, cases[0]!.puzzle).slice(1)),
    );
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, own] of images.entries()) {
        const { fault } = this.#traps[index]!;
        if (own[turn]) yield { fault, cases: [own[turn]!], caught: new Set() };
      }
    }
  }

  /** A rare fault often needs certain numbers, and a certain mix of cells, so those are tried again. */
  #randomCase(): Case | undefined {
    const maker = this.#maker;
    if (!this.#hasHardFailure || maker.random.chance(0.4)) return maker.crowdedCase();
    const { cells, numbers } = maker.random.pick(this.#failures).found;
    return maker.firstLegal(() => {
      const other = maker.puzzleOf(DENSE, maker.small(maker.random.between(3, 6)), numbers);
      return settled(
        maker.layout,
        withKinds(other, () => maker.random.pick(cells)),
      );
    });
  }

  /** How many random cases it takes to show the rarest form of a fault that has shown. */
  #rarityOf(fault: Fault): number {
    const shown = this.#targets.filter(
      (target) => target.fault === fault && target.witnesses.length > 0,
    );
    const rarity = Math.max(0, ...shown.map(({ tried, witnesses }) => tried / witnesses.length));
    return rarity > RARE ? rarity : 0;
  }

  #rarestFirst(): Progress[] {
    const rate = ({ failed, tried }: Progress): number => failed / tried;
    return this.#targets
      .filter(({ witnesses }) => witnesses.length > 0)
      .sort((a, b) => rate(a) - rate(b));
  }

  /** Tries one of a target's solvers on a case, and keeps the case as a witness if it fails. */
  #offer(target: Progress, given: Case, solvers = target.solvers): Case | undefined {
    const solver = this.#maker.random.pick(solvers);
    const isHard = target.tried > RARE * ENOUGH_WITNESSES;
    const made = this.#failureFrom(target, given, solver, isHard);
    if (!made) return undefined;
    if (target.witnesses.push({ made, found: made.puzzle, solver }) > ENOUGH_WITNESSES)
      target.witnesses.shift();
    // The failures of common faults are worth editing only until there are others.
    if (isHard && !this.#hasHardFailure) this.#failures.length = 0;
    this.#hasHardFailure ||= isHard;
    if (isHard === this.#hasHardFailure) this.#failures.push({ made, found: made.puzzle, solver });
    if (this.#failures.length > FAILURES_KEPT) this.#failures.shift();
    return made;
  }

  /** A faulty search is wrong about some cell far more often than about the goal, so that may move. */
  #failureFrom(
    target: Progress,
    made: Case,
    solver: SearchSolver,
    movesGoal: boolean,
  ): Case | undefined {
    const { problem, layout, random } = this.#maker;
    const isPlain = !movesGoal || !solver.withGoalMisjudged;
    if ((isPlain || !this.#hasLooseGoal) && this.#catches(made, solver)) return made;
    if (isPlain) return undefined;
    this.#charge(made, solver);
    const misjudged = solver.withGoalMisjudged!(made.puzzle);
    // A fixed goal cannot move, so the grid is cut to end at the wrong cell. Most cuts lose the
    // failure, so this grid is kept, and edits of it are tried too.
    if (misjudged.length > 0 && !this.#hasLooseGoal) target.nearMiss = made;
    const chosen = random.shuffled(misjudged).slice(0, 2);
    for (const puzzle of this.#hasLooseGoal
      ? chosen
      : chosen.flatMap((each) => cutsNearGoal(layout, each))) {
      const moved = problem.legalCase(settled(layout, puzzle));
      if (moved && this.#catches(moved, solver)) return moved;
    }
    return undefined;
  }

  /** Edits a witness, and gives the result if its solver still fails. */
  #drift(witness: Witness): Case | undefined {
    const near = this.#edited(witness.made);
    if (!near || !this.#catches(near, witness.solver)) return undefined;
    witness.made = near;
    return near;
  }

  #edited({ puzzle }: Case): Case | undefined {
    const { problem, random } = this.#maker;
    this.#spent += OVERHEAD;
    return problem.legalCase(edited(problem, random, puzzle));
  }

  /** Runs a target's uncaught solvers on the traps that are new to it. True if any is left. */
  #check(target: Progress, traps: readonly Trap[]): boolean {
    const fresh = traps.slice(target.checked);
    target.checked = traps.length;
    target.uncaught = target.uncaught.filter((solver) => {
      const index = fresh.findIndex(({ cases }) => cases.some((c) => this.#catches(c, solver)));
      if (index < 0) return true;
      fresh[index]!.caught.add(target.fault);
      // What has caught one solver is the likeliest to catch the next.
      fresh.unshift(...fresh.splice(index, 1));
      return false;
    });
    return target.uncaught.length > 0;
  }

  #trapFor(
    target: Progress,
    solvers: readonly WrongSolver[],
    until: number,
    last: Case | undefined,
  ): Case | undefined {
    const { problem, hasManyCases } = this.#maker;
    // What slipped past the last trap is often caught by that trap turned round.
    const images = last && !hasManyCases ? symmetries(problem, last.puzzle).slice(1) : [];
    const known = this.#sharpened(solvers, [
      ...images,
      ...target.witnesses.map(({ made }) => made),
    ]);
    const made = known ? undefined : this.#newFailure(target, solvers, until);
    return made ? (this.#sharpened(solvers, [made]) ?? made) : known;
  }

  /** A case that one of these solvers fails: a random one, or one that a witness has drifted to. */
  #newFailure(target: Progress, solvers: readonly WrongSolver[], until: number): Case | undefined {
    const maker = this.#maker;
    for (let tries = 0; tries < patienceWith(target) && this.#spent < until; tries++) {
      // Random cases differ more from the traps so far, so they get the first turns.
      const made =
        tries < RARE || tries % 8 === 0
          ? this.#randomCase()
          : tries % 4 === 0
            ? maker.caseOf(DENSE, maker.small(maker.random.between(...ROOMY)))
            : this.#drift(maker.random.pick(target.witnesses));
      const failure = made && this.#offer(target, made, solvers);
      if (failure) return failure;
    }
    return undefined;
  }

  /** The case that catches most of these solvers. Where files are scarce, it is edited to catch more. */
  #sharpened(solvers: readonly WrongSolver[], cases: readonly Case[]): Case | undefined {
    const maker = this.#maker;
    const panel = maker.random.shuffled(solvers).slice(0, SHARPENING.panel);
    const caughtBy = (made: Case): WrongSolver[] =>
      panel.filter((solver) => this.#catches(made, solver));
    const [best] = cases
      .map((made) => ({ made, caught: caughtBy(made) }))
      .sort((a, b) => b.caught.length - a.caught.length);
    const first = best?.caught[0];
    if (!best || !first) return undefined;
    if (maker.hasManyCases) return best.made;
    // Most edits spoil a trap, and one solver is enough to show that.
    const score = (made: Case): number => (this.#catches(made, first) ? caughtBy(made).length : 0);
    return climb(maker, best.made, score, { tries: SHARPENING.edits, enough: panel.length });
  }

  #trapOf({ fault }: Target, made: Case): Trap {
    const { problem, hasManyCases } = this.#maker;
    const cases = hasManyCases ? symmetries(problem, made.puzzle) : [made];
    return { fault, cases, caught: new Set([fault]) };
  }

  #catches(made: Case, solver: WrongSolver): boolean {
    this.#charge(made, solver);
    return catches(made, solver);
  }

  #charge(made: Case, { sharesGraph, repeats }: SearchSolver): void {
    let weight = this.#weights.get(made);
    if (weight === undefined) {
      weight = OVERHEAD + weightOf(this.#maker.problem, made.puzzle);
      this.#weights.set(made, weight);
      // To make the case, to solve it and to find its graph each run the rules once.
      this.#spent += 3 * RULES_EFFORT * weight;
    }
    this.#spent += weight * (sharesGraph ? 1 : RULES_EFFORT) * (repeats ? 2 : 1);
  }
}

function patienceWith({ sharesGraph }: Target): number {
  return sharesGraph ? PATIENCE.cheap : PATIENCE.dear;
}
