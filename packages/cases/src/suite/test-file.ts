import type { FaultId } from "@gridwalk/faults";
import type { Case } from "@gridwalk/problem";

/** One input file of a suite. */
export interface TestFile {
  /** Fit for a file's name, with no ending. Within a suite, names differ and sort in its order. */
  readonly name: string;
  /** What it is for, in a sentence. It may quote a problem file's own words. */
  readonly purpose: string;
  /** The family that all its cases come from, if they share one. */
  readonly family?: string;
  /** Set for one of the problem's samples. */
  readonly isSample?: true;
  /** Set where its cases were chosen to fail wrong programs. */
  readonly isTrap?: true;
  readonly cases: readonly Case[];
  /** The ids of the mistakes that it was built to catch. */
  readonly catches: readonly FaultId[];
}

/** Cases with one purpose. They go into as many files as the problem needs for them. */
export type Batch = Omit<TestFile, "cases" | "catches"> & {
  /** One that could not be made is left out. */
  readonly cases: readonly (Case | undefined)[];
  readonly catches?: readonly FaultId[];
  /** Set if it is one file as it stands, however long. */
  readonly isWhole?: true;
};
