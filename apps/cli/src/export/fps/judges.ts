/** How a judge that imports FPS runs a problem, with its default settings. */
export interface Judge {
  readonly name: string;
  /** Whether the time limit is on the sum of all runs, and not on each. */
  readonly sumsTime: boolean;
  /** Whether a blank at the end of a line makes an output wrong. */
  readonly countsBlanks: boolean;
  /** The longest time limit that it takes, with the fewest tests that we export. */
  readonly mostSeconds: number;
  /** The largest memory limit that it takes. */
  readonly mostMegabytes: number;
  /** The largest file that it imports. */
  readonly fileMegabytes: number;
  /** The most tests that it runs under a time limit. */
  mostTests(seconds: number): number;
}

export const LEAST_TESTS = 5;

/** Hydro doubles Java's limit, and then cancels a run whose limits add up to more than 60 s. */
const HYDRO_SECONDS = 60 / 2;

export const JUDGES = {
  hustoj: {
    name: "HUSTOJ",
    sumsTime: true,
    countsBlanks: false,
    // Java and Python get 2 s more, and a limit that is then over 300 s becomes 1 s.
    mostSeconds: 298,
    mostMegabytes: 2048,
    fileMegabytes: 180,
    mostTests: () => Infinity,
  },
  qingdaou: {
    name: "QingdaoU",
    sumsTime: false,
    countsBlanks: true,
    mostSeconds: 60,
    mostMegabytes: 60_000,
    fileMegabytes: 200,
    mostTests: () => Infinity,
  },
  hydro: {
    name: "Hydro",
    sumsTime: false,
    countsBlanks: false,
    mostSeconds: HYDRO_SECONDS / LEAST_TESTS,
    mostMegabytes: 512,
    fileMegabytes: 64,
    mostTests: (seconds) => Math.min(100, Math.floor(HYDRO_SECONDS / seconds)),
  },
} as const satisfies Record<string, Judge>;
