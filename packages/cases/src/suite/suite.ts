import { type Problem, withinEffort } from "@gridwalk/problem";
import { CaseMaker } from "../case-maker.js";
import type { Extras } from "../extras.js";
import { generateCase } from "../generate/generate.js";
import { leastSide } from "../generate/sizes.js";
import { Random } from "../random.js";
import { Assembly, type Draft, type DraftId, type PartCache } from "./assembly.js";
import { MOST_EFFORT, refuseLargeGrids, tooMuchEffort } from "./effort.js";
import { furtherFiles, longFile } from "./further.js";
import { filesOf } from "./pack.js";
import { type Part, partsOf } from "./parts.js";
import type { TestFile } from "./test-file.js";

/** The tests for one problem and seed. Each file is built when it is first asked for. */
export interface Suite {
  /** The fixed suite, in the order to run it: samples first. Files are kept for the next call. */
  files(): Generator<TestFile>;
  /** The same files, from other threads where there are any. The signal says that no more are wanted, and no part after `lastPart` is made. */
  filesAsMade(signal: AbortSignal, lastPart?: string): AsyncIterable<TestFile>;
  /** 200 cases, or as many as the judge allows. There is none where a file holds one case. */
  longFile(): TestFile | undefined;
  /** Further files, without end. Each call gives the same ones. */
  furtherFiles(): Generator<TestFile>;
}

/** Other threads that make drafts, each with its own `draftMaker`. */
export interface DraftWorkers {
  /** Undefined if they have failed. The draft is then made here, where a problem's fault is thrown. */
  draftOf(id: DraftId): Promise<IteratorResult<Draft> | undefined>;
  pause(): void;
  close(): void;
}

export interface SuiteOptions {
  /** Other parts than the usual ones, to measure what each is worth. */
  readonly parts?: readonly Part[];
  readonly cache?: PartCache | undefined;
  /** Starts workers on the parts that the cache lacks. It gets each by its index. */
  startWorkers?(missing: ReadonlyMap<number, Part>): DraftWorkers;
}

/** Throws a ProblemFailure, as files are built, if the problem file is at fault. */
export function buildSuite(
  problem: Problem,
  extras: Extras,
  seed: number,
  { parts = partsOf(problem, extras), cache, startWorkers }: SuiteOptions = {},
): Suite {
  const assembly = new Assembly(parts, cache);
  const { files } = assembly;
  const makeDraft = draftMaker(problem, extras, seed, parts);
  const missing = parts.flatMap((part, index) =>
    assembly.isCached(index) ? [] : [[index, part] as const],
  );
  const workers = startWorkers?.(new Map(missing));
  const offer = (id: DraftId, made?: IteratorResult<Draft>): void => {
    assembly.offer(made ?? makeDraft(id));
    if (!assembly.wanted) workers?.close();
  };
  return {
    *files() {
      for (let index = 0; index < files.length || assembly.wanted; ) {
        if (index < files.length) yield files[index++]!;
        else offer(assembly.wanted!);
      }
    },
    async *filesAsMade(signal, lastPart) {
      const end = parts.findIndex(({ name }) => name === lastPart) + 1 || parts.length;
      const wantsMore = (): boolean => (assembly.wanted?.part ?? end) < end;
      signal.addEventListener("abort", () => workers?.pause());
      for (let index = 0; !signal.aborted && (index < files.length || wantsMore()); ) {
        const { wanted } = assembly;
        if (index < files.length) yield files[index++]!;
        else {
          const made = await workers?.draftOf(wanted!);
          // Another caller may have taken this draft in the meantime.
          if (assembly.wanted === wanted && !signal.aborted) offer(wanted!, made);
        }
      }
    },
    longFile: () => longFile(makerFor(problem, extras, seed, "long")),
    furtherFiles: () => furtherFiles(makerFor(problem, extras, seed, "further"), extras),
  };
}

/** Makes any draft of a suite. Those of one part must be asked for in order, though some may be skipped. */
export function draftMaker(
  problem: Problem,
  extras: Extras,
  seed: number,
  parts: readonly Part[] = partsOf(problem, extras),
  mostEffort = MOST_EFFORT,
): (id: DraftId) => IteratorResult<Draft> {
  function* draftsOf(part: number): Generator<Draft> {
    const { name, batches } = parts[part]!;
    // This names the field at fault where there is no legal input at all.
    const least = leastSide(problem.layout);

    if (part === 0) generateCase(problem, new Random(0), [least, least + 10]);
    for (const batch of batches(makerFor(problem, extras, seed, name))) {
      yield* batch.cases.some(Boolean) ? filesOf(problem, batch) : [undefined];
    }
  }
  const begun = new Map<number, { drafts: Generator<Draft>; made: number; effort: number }>();
  return ({ part, draft }) => {
    const own = begun.get(part) ?? { drafts: draftsOf(part), made: 0, effort: mostEffort };
    // A generator that has thrown reads as finished, so it is kept only if it does not throw.
    begun.delete(part);
    const refuse = (): Error => tooMuchEffort(problem, parts[part]!.name, mostEffort);
    const [next, effort] = withinEffort(own.effort, refuse, () => {
      refuseLargeGrids(problem);
      for (; own.made < draft; own.made++) own.drafts.next();
      return own.drafts.next();
    });
    begun.set(part, { ...own, made: draft + 1, effort });
    return next;
  };
}

function makerFor(problem: Problem, extras: Extras, seed: number, purpose: string): CaseMaker {
  return new CaseMaker(problem, extras.families ?? [], new Random(seed, purpose));
}
