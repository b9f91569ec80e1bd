import { keyOf } from "../symmetry.js";
import type { Part } from "./parts.js";
import type { TestFile } from "./test-file.js";

/** A file that a part offers, not yet numbered. An empty batch is undefined, so that it is counted. */
export type Draft = TestFile | undefined;

/** Which draft of which part, both counted from 0. */
export interface DraftId {
  readonly part: number;
  readonly draft: number;
}

/** Keeps the files of each finished part from one run to the next. */
export interface PartCache {
  read(part: number): TestFile[] | undefined;
  write(part: number, files: TestFile[]): void;
}

const MOST_FILES = 150;

/** The parts before the closing ones leave them this many files. */
const CLOSING_FILES = 24;

/** A tiny problem has few different inputs, so a part ends after it has repeated this many. */
const MOST_REPEATS = 50;

/**
 * Takes a suite's files from its parts' drafts, part by part: no repeats, and no more than fit. It
 * says which draft it wants next, and does not care where that is made.
 */
export class Assembly {
  readonly files: TestFile[] = [];
  /** Undefined once the suite is whole. */
  wanted: DraftId | undefined;
  readonly #parts: readonly Part[];
  readonly #cached: readonly (TestFile[] | undefined)[];
  readonly #cache: PartCache | undefined;
  readonly #seen = new Set<string>();
  /** The current part's files begin at `first`, and may go on up to `end`. */
  #room = { first: 0, end: 0, repeats: 0 };

  constructor(parts: readonly Part[], cache?: PartCache) {
    this.#parts = parts;
    this.#cache = cache;
    this.#cached = parts.map((_, part) => cache?.read(part));
    this.#begin(0);
  }

  isCached(part: number): boolean {
    return this.#cached[part] !== undefined;
  }

  /** Takes the wanted draft, or the news that its part has no more. */
  offer({ done, value }: IteratorResult<Draft>): void {
    const [{ part, draft }, room, { files }] = [this.wanted!, this.#room, this];
    if (!done && value && this.#isNew(value)) {
      files.push({
        ...value,
        name: `${`${files.length + 1}`.padStart(3, "0")}-${fileName(value.name)}`,
      });
    } else room.repeats--;
    if (!done && files.length < room.end && room.repeats >= 0)
      this.wanted = { part, draft: draft + 1 };
    else {
      this.#cache?.write(part, files.slice(room.first));
      this.#begin(part + 1);
    }
  }

  #begin(from: number): void {
    const { files } = this;
    for (let part = from; part < this.#parts.length; part++) {
      const kept = this.#parts[part]!.isClosing ? 0 : CLOSING_FILES;
      const end = Math.min(files.length + this.#parts[part]!.mostFiles, MOST_FILES - kept);
      this.#room = { first: files.length, end, repeats: MOST_REPEATS };
      this.wanted = { part, draft: 0 };
      const cached = this.#cached[part];
      if (cached) files.push(...cached.filter((file) => this.#isNew(file)));
      else if (files.length < end) return;
      else this.#cache?.write(part, []);
    }
    this.wanted = undefined;
  }

  #isNew({ cases }: TestFile): boolean {
    const before = this.#seen.size;
    return this.#seen.add(cases.map(({ puzzle }) => keyOf(puzzle)).join("\n")).size > before;
  }
}

/** A field's name may be any text. */
function fileName(name: string): string {
  return name.replace(/[^\w-]+/g, "_").slice(0, 60);
}
