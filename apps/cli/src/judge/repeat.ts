import type { Entry } from "../judge.js";

/** The command line that judges this program again. Flags with no value are left out. */
export function repeatCommand(
  problem: string,
  { kind, name }: Entry,
  flags: Readonly<Record<string, string | number | undefined>>,
): string {
  const program = kind === "command" ? ["--run", name] : [name.replace(/^-/, "./-")];
  const rest = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [flag, `${value}`],
  );
  return ["gridwalk", "judge", problem, ...program, ...rest].map(quoted).join(" ");
}

function quoted(word: string): string {
  if (process.platform === "win32") {
    return /^[\p{L}\d_./:\\+-]+$/u.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  return /^[\p{L}\d_./:+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
