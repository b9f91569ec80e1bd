import { execFileSync, spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Family, input, type ProblemName } from "./maps.js";

export interface Settings {
  readonly side: number;
  readonly seed: number;
  /** How many seeds, from `seed` up, for the parts that try several. */
  readonly seeds: number;
  readonly runs: number;
  /** The problems that the catalogue and judge parts are kept to. */
  readonly problems?: readonly string[];
  /** Moving AI maps, for the finder part. */
  readonly maps?: readonly string[];
}

/** A program and its arguments, with the file for its standard input. */
export interface Job {
  readonly argv: readonly string[];
  readonly stdin?: string;
  /** The exit code to expect, if it is not 0. */
  readonly status?: 0 | 1;
}

export interface Result {
  /** The median over the runs. */
  readonly seconds: number;
  /** User and system time of all threads; the least over the runs, as a busy machine only adds. */
  readonly cpuSeconds: number;
  readonly medianCpuSeconds: number;
  /** The greatest over the runs. */
  readonly bytes: number;
  /** What each run printed. */
  readonly outputs: string[];
}

const APPS = join(import.meta.dirname, "..", "..");

// Node reads any extra certificates at every start, which would add a cost that is the machine's.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** A temporary folder of maps and built baselines, and the means to time programs on them. */
export class Lab {
  readonly settings: Settings;
  readonly #folder = mkdtempSync(join(tmpdir(), "gridwalk-bench-"));

  readonly #cache = join(this.#folder, "cache");

  constructor(settings: Settings) {
    this.settings = settings;
  }

  map(problem: ProblemName, family: Family | "batch", side: number = this.settings.side): string {
    const path = join(this.#folder, `${problem}-${family}-${side}.txt`);
    if (!existsSync(path)) writeFileSync(path, input(problem, family, side, this.settings.seed));
    return path;
  }

  /** Writes a file in place of any earlier one of this name, and gives its path. */
  save(name: string, text: string, ending = ".txt"): string {
    const path = join(this.#folder, name + ending);
    writeFileSync(path, text);
    return path;
  }

  baseline(name: string, stdin: string): Job {
    return { argv: [this.#build(name)], stdin };
  }

  /** A C++ program that is given as its text. */
  compiled(name: string, code: string, stdin: string): Job {
    return { argv: [this.#build(name, this.save(`${name}-code`, code))], stdin };
  }

  command(...args: string[]): Job {
    return { argv: [process.execPath, join(APPS, "cli", "dist", "gridwalk.cjs"), ...args] };
  }

  /** One of the scripts in probes/, which time a part of a process from the inside. */
  probe(name: string, ...args: string[]): Job {
    const script = join(import.meta.dirname, "probes", `${name}.js`);
    return {
      argv: [process.execPath, "--max-old-space-size=8192", "--expose-gc", script, ...args],
    };
  }

  /** Runs the jobs in turn, several times over, so that a busy spell slows them alike. */
  race<const Jobs extends readonly Job[]>(
    jobs: Jobs,
    runs: number = this.settings.runs,
  ): { [I in keyof Jobs]: Result } {
    const rounds = Array.from({ length: runs }, () => jobs.map((job) => this.#run(job)));
    return jobs.map((_, index): Result => {
      const own = rounds.map((round) => round[index]!);
      return {
        seconds: median(own.map(({ seconds }) => seconds)),
        cpuSeconds: Math.min(...own.map(({ cpuSeconds }) => cpuSeconds)),
        medianCpuSeconds: median(own.map(({ cpuSeconds }) => cpuSeconds)),
        bytes: Math.max(...own.map(({ bytes }) => bytes)),
        outputs: own.flatMap(({ outputs }) => outputs),
      };
    }) as { [I in keyof Jobs]: Result };
  }

  /** Makes the next `judge` build its suite, as on a user's first run. */
  emptyCache(): void {
    rmSync(this.#cache, { recursive: true, force: true });
  }

  close(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #build(name: string, source: string = join(APPS, "bench", "baselines", `${name}.cpp`)): string {
    const program = join(this.#folder, name);
    if (!existsSync(program)) execFileSync("g++", ["-O2", "-o", program, "-xc++", source]);
    return program;
  }

  #run({ argv, stdin, status = 0 }: Job): Omit<Result, "medianCpuSeconds"> {
    const outputPath = join(this.#folder, "output");
    const files = [openSync(stdin ?? "/dev/null", "r"), openSync(outputPath, "w")];
    const run = spawnSync(this.#build("measure"), argv, {
      stdio: [...files, "pipe"],
      env: { ...ENV, GRIDWALK_CACHE: this.#cache },
      encoding: "utf8",
    });
    files.forEach(closeSync);
    if (run.status !== status) throw new Error(`${argv.join(" ")} failed:\n${run.stderr}`);
    // The figures come last, after any warnings of the program's own.
    const figures = run.stderr.trimEnd().split("\n").at(-1)!;
    const [seconds = 0, bytes = 0, cpuSeconds = 0] = figures.split(" ").map(Number);
    return { seconds, cpuSeconds, bytes, outputs: [readFileSync(outputPath, "latin1")] };
  }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The median of each figure that a probe printed. */
export function figuresOf<Name extends string>({ outputs }: Result): Record<Name, number> {
  const runs = outputs.map((output): Record<string, number> => JSON.parse(output));
  const medians = Object.keys(runs[0]!).map((name) => [
    name,
    median(runs.map((run) => run[name]!)),
  ]);
  return Object.fromEntries(medians);
}

/** A time counts only for a right answer. */
export function requireAgreement(what: string, answers: readonly unknown[]): void {
  if (new Set(answers).size !== 1) throw new Error(`the answers differ on ${what}`);
}
