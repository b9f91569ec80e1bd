import type { Flags } from "./flags.js";

/** The command line that judges one program again: this path, or else the `--run` command. */
export function repeatCommand(problem: string, path: string, flags: Flags): string {
  const program = flags.run === undefined ? [path.replace(/^-/, "./-")] : ["--run", flags.run];
  const kept = {
    "--seed": flags.input === undefined ? flags.seed : undefined,
    "--budget": flags.budget,
    "--time-limit": flags.timeLimit,
    "--memory-limit": flags.memoryLimit,
    "--input": flags.input,
  };
  const rest = Object.entries(kept).flatMap(([flag, value]) =>
    value === undefined ? [] : [flag, `${value}`],
  );
  return ["gridwalk", "judge", problem, ...program, ...rest].map(quoted).join(" ");
}

/** One word for the user's shell. */
export function quoted(word: string): string {
  if (process.platform === "win32") {
    return /^[\p{L}\d_./:\\+-]+$/u.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  return /^[\p{L}\d_./:+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
