import { closeSync, openSync, readdirSync, readSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { type Job, outputMebibytes } from "@gridwalk/judge";
import { likeliestAnswers } from "@gridwalk/languages";
import { onDisk, type Workspace, writeIn } from "./workspace.js";

/** A file that a program writes under a name of its own gets this before that name. */
const WRITTEN = "written-";

/** More than a block of any disk, so that it cannot be written to a full one. */
const PROBE = "0".repeat(1 << 16);

/**
 * Only a file that is appended to can be emptied while it is written. But on Windows, programs
 * built under Cygwin or MSYS cannot write to a stream that was opened so.
 */
const STREAMS_APPEND = process.platform !== "win32";

/** Where standard error cannot be emptied, this much of it ends the run, to spare the disk. */
const MAX_ERROR_BYTES = 2 ** 30;

/**
 * The files of one run. All three streams are files: these can be opened as /dev/stdin, which
 * Node's pipes cannot, and no stray child can hold them open.
 */
export class RunFolder {
  readonly path: string;
  /** Where a language's support code finds the input, puts named files, and says what it used. */
  readonly env: NodeJS.ProcessEnv;
  /** The files that grew past the limit, and were emptied to spare the disk. */
  readonly #emptied = new Set<string>();
  readonly #maxBytes: number;

  constructor(workspace: Workspace, job: Job) {
    this.#maxBytes = outputMebibytes(job) * 2 ** 20;
    this.path = workspace.newFolder();
    this.env = {
      GRIDWALK_INPUT: writeIn(this.path, "stdin", job.input),
      GRIDWALK_OUTPUT: join(this.path, WRITTEN),
      GRIDWALK_USAGE: join(this.path, "usage"),
    };
  }

  /** Descriptors for the three standard streams. */
  open(): number[] {
    return ["stdin", "stdout", "stderr"].map((name) =>
      onDisk(() => openSync(join(this.path, name), name === "stdin" ? "r" : "w")),
    );
  }

  /** Empties any log that has grown large, and says whether standard output has. */
  isFlooded(): boolean {
    for (const name of [...(STREAMS_APPEND ? ["stderr"] : []), ...this.#written()]) {
      if (this.#size(name) <= this.#maxBytes) continue;
      this.#emptied.add(name);
      onDisk(() => truncateSync(join(this.path, name)));
    }
    return this.#size("stdout") > this.#maxBytes || this.#size("stderr") > MAX_ERROR_BYTES;
  }

  /** What the program printed; or if that is nothing, the file most likely to hold its answer. */
  output(): { text: string; tooLong: boolean } {
    const tooLong = (name: string): boolean =>
      this.#emptied.has(name) || this.#size(name) > this.#maxBytes;
    const files = likeliestAnswers(this.#written(), tooLong);
    const name = ["stdout", ...files].find((each) => this.#size(each) > 0 || tooLong(each));
    return name ? { text: this.text(name), tooLong: tooLong(name) } : { text: "", tooLong: false };
  }

  /** The end of standard error, which is where a crash is told. */
  errors(): string {
    return this.text("stderr", Math.max(0, this.#size("stderr") - this.#maxBytes));
  }

  /** What the program last said that it had used, as "SECONDS BYTES". */
  usage(): { seconds: number; megabytes: number } | undefined {
    const [seconds = NaN, bytes = NaN] = this.text("usage").split(" ").map(Number);
    return Number.isNaN(seconds + bytes) ? undefined : { seconds, megabytes: bytes / 2 ** 20 };
  }

  text(name: string, from = 0): string {
    const bytes = Buffer.allocUnsafe(Math.min(this.#size(name), this.#maxBytes));
    if (bytes.length === 0) return "";
    const descriptor = onDisk(() => openSync(join(this.path, name), "r"));
    const length = readSync(descriptor, bytes, { position: from });
    closeSync(descriptor);
    return bytes.toString("utf8", 0, length);
  }

  /** Throws if the disk is full. The program's output may then be cut short, and proves nothing. */
  requireRoom(): void {
    writeIn(this.path, "probe", PROBE);
  }

  #written(): string[] {
    const names = onDisk(() => readdirSync(this.path));
    return names.filter((name) => name.startsWith(WRITTEN)).sort();
  }

  #size(name: string): number {
    return statSync(join(this.path, name), { throwIfNoEntry: false })?.size ?? 0;
  }
}
