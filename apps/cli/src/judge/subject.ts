import type { Language } from "@gridwalk/problem";
import type { Opened } from "../problems/open.js";

/** What a report is about: one program, judged on one problem. */
export interface Subject extends Opened {
  /** The program's path, or its `--run` command. */
  readonly name: string;
  /** The command that repeats the run. */
  readonly repeat: string;
  /** Set where a student may be given what `--out` saves. That then has no seed and no secret. */
  readonly isForStudent?: boolean;
  /** The language to report in. */
  readonly language: Language;
}
