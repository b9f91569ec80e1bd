import type { Case } from "@gridwalk/problem";
import { breed, mutated } from "../generate/breed.js";
import { symmetries } from "../symmetry.js";
import { catches, type Fault, type WrongSolver } from "../wrong/mistake.js";
import { type CaseMaker, weightOf } from "./case-maker.js";

/** How many times dearer it is to run the rules on a state than to search it in a known graph. */
const RULES_EFFORT = 6;

/** After so many random cases in a row that show nothing, a fault is taken to be harmless. */
const PATIENCE = { cheap: 4000, dear: 600 };

/** A fault that fewer than one random case in this many shows is rare. */
const RARE = 10;

/** How many times more the solvers of a rare fault are each caught. */
const RESTARTS = 5;

/** Making a case and setting up its search cost about as much as this many states. */
const OVERHEAD = 30;

/** The most failures that a fault keeps to make its next traps from. */
const MOST_LEADS = 4;

const FAILURES_KEPT = 24;

/** The search for one fault's traps. */
interface Hunt {
  readonly fault: Fault;
  /** The solvers that no trap catches yet. */
  uncaught: readonly WrongSolver[];
  /** Random cases that one of its solvers failed. */
  readonly leads: Case[];
  /** How many random cases it was tried on, and how many of those it failed. */
  tried: number;
  failed: number;
  hasShown: boolean;
  patience: number;
  restartsLeft: number;
  lastTrap: Case | undefined;
}

/** A trap, or where a file holds many cases, its rotations and reflections too. */
export interface Trap {
  readonly fault: Fault;
  readonly cases: readonly Case[];
}

/**
 * Seeks small cases that between them catch every solver of some faults. Its effort is counted in
 * states, never in time, so that a seed gives the same traps on every machine.
 */
export class Hunter {
  readonly #maker: CaseMaker;
  #hunts: Hunt[];
  #effort: number;
  /** The latest failures, which drift as their neighbours are tried. */
  readonly #failures: { made: Case; readonly hunt: Hunt; readonly solver: WrongSolver }[] = [];
  #last = { made: undefined as Case | undefined, weight: 0 };

  constructor(maker: CaseMaker, faults: readonly Fault[], effort: number) {
    this.#maker = maker;
    this.#effort = effort;
    this.#hunts = faults.map((fault) => ({
      fault,
      uncaught: fault.solvers,
      leads: [],
      tried: 0,
      failed: 0,
      hasShown: false,
      patience: patienceWith(fault),
      restartsLeft: fault.isCheap && fault.solvers.length > 1 ? RESTARTS : 0,
      lastTrap: undefined,
    }));
  }

  /** The faults that have a lead take turns, so one that is hard to show never holds up the rest. */
  *traps(): Generator<Trap> {
    while (this.#effort > 0 && this.#hunts.length > 0) {
      for (let left = 30; left > 0; left--) {
        this.#tryRandomCase();
        this.#tryNearFailure();
        this.#tryNearFailure();
      }
      for (const hunt of this.#hunts) {
        const trap = this.#effort > 0 && hunt.uncaught.length > 0 && this.#trapFor(hunt);
        if (trap) yield { fault: hunt.fault, cases: this.#keep(trap) };
      }
      this.#hunts = this.#hunts.filter((hunt) => this.#goesOn(hunt));
    }
  }

  /** No list of solvers holds every real program, so a rare fault that is covered starts afresh. */
  #goesOn(hunt: Hunt): boolean {
    if (hunt.uncaught.length > 0) return hunt.patience > 0;
    if (hunt.restartsLeft-- === 0 || hunt.tried <= RARE * hunt.failed) return false;
    hunt.uncaught = hunt.fault.solvers;
    hunt.lastTrap = undefined;
    return true;
  }

  #tryRandomCase(): void {
    const hungry = this.#hunts.filter(({ leads }) => leads.length < MOST_LEADS);
    const made = hungry.length > 0 ? this.#maker.crowdedCase() : undefined;
    for (const hunt of hungry) {
      hunt.patience--;
      hunt.tried++;
      if (made && this.#offer(hunt, made)) hunt.failed++;
    }
  }

  /** A subtle fault shows far more often near a case that shows a plain one than in a random case. */
  #tryNearFailure(): void {
    const { problem, random } = this.#maker;
    const starving = this.#hunts.filter(({ leads }) => leads.length === 0);
    if (starving.length === 0 || this.#failures.length === 0) return;
    const failure = random.pick(this.#failures);
    const made = problem.legalCase(mutated(problem, random, failure.made.puzzle));
    if (!made || !this.#catches(failure.hunt, made, failure.solver)) return;
    failure.made = made;
    for (const hunt of starving) if (hunt !== failure.hunt) this.#offer(hunt, made);
  }

  /** Tries one of the uncaught solvers on a case, and keeps the case as a lead if it fails. */
  #offer(hunt: Hunt, made: Case): boolean {
    const solver = this.#maker.random.pick(hunt.uncaught);
    if (!this.#catches(hunt, made, solver)) return false;
    hunt.patience = patienceWith(hunt.fault);
    hunt.hasShown = true;
    hunt.leads.push(made);
    if (this.#failures.push({ made, hunt, solver }) > FAILURES_KEPT) this.#failures.shift();
    return true;
  }

  #trapFor(hunt: Hunt): Case | undefined {
    const { problem, random, hasManyCases } = this.#maker;
    const panel = random.shuffled(hunt.uncaught).slice(0, hunt.fault.isCheap ? 12 : 8);
    const score = (made: Case): number =>
      panel.filter((solver) => this.#catches(hunt, made, solver)).length;
    // What slipped past the last trap is often caught by that trap turned round.
    const images = hunt.lastTrap && !hasManyCases ? symmetries(problem, hunt.lastTrap.puzzle) : [];
    const leads = [...images.slice(1), ...hunt.leads.splice(0, 1)];
    const scores = leads.map(score);
    const best = Math.max(0, ...scores);
    hunt.lastTrap = undefined;
    if (best === 0) return undefined;
    // Where each case takes a file, files are scarce, and a trap is bred to catch more solvers.
    const breeding = { steps: hasManyCases ? 0 : 25, enough: panel.length };
    hunt.lastTrap = breed(problem, random, leads[scores.indexOf(best)]!, score, breeding);
    return hunt.lastTrap;
  }

  #keep(trap: Case): Case[] {
    const { problem, hasManyCases } = this.#maker;
    const cases = hasManyCases ? symmetries(problem, trap.puzzle) : [trap];
    for (const made of cases) {
      for (const hunt of this.#hunts) {
        // A fault that has never shown is most likely harmless, and has many solvers to run.
        if (!hunt.hasShown) continue;
        hunt.uncaught = hunt.uncaught.filter((solver) => !this.#catches(hunt, made, solver));
      }
    }
    return cases;
  }

  #catches({ fault }: Hunt, made: Case, solver: WrongSolver): boolean {
    if (this.#last.made !== made) {
      this.#last = { made, weight: OVERHEAD + weightOf(this.#maker.problem, made.puzzle) };
      this.#effort -= 3 * RULES_EFFORT * this.#last.weight;
    }
    this.#effort -= this.#last.weight * (fault.isCheap ? 1 : RULES_EFFORT);
    return catches(made, solver);
  }
}

function patienceWith({ isCheap }: Fault): number {
  return isCheap ? PATIENCE.cheap : PATIENCE.dear;
}
