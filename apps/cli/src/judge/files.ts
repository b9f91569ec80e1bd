import { basename, join } from "node:path";
import picocolors from "picocolors";
import { drawPage } from "../../draw/index.js";
import type { NewFile } from "../../io/save.js";
import type { Judgement } from "../judge.js";
import { keptOutput } from "./json.js";
import { asText, type Subject } from "./text.js";

const NAMES = [
  "input.txt",
  "expected.txt",
  "actual.txt",
  "stderr.txt",
  "report.txt",
  "route.html",
] as const;

/** Where each program's files go. Several get a numbered folder each, as names may repeat. */
export function foldersFor(out: string, names: readonly string[]): string[] {
  if (names.length === 1) return [out];
  return names.map((name, index) => join(out, `${index + 1}-${basename(name)}`));
}

export function pathsIn(folder: string): string[] {
  return NAMES.map((name) => join(folder, name));
}

/** What `--out` saves of a counterexample. There is nothing without one. */
export async function filesOf(
  folder: string,
  subject: Subject,
  judgement: Judgement,
): Promise<NewFile[]> {
  const trial = judgement.counterexample;
  if (!trial) return [];
  const plain = { colours: picocolors.createColors(false), width: Infinity };
  const puzzles = trial.cases.map(({ puzzle }) => puzzle);
  const contents: Record<(typeof NAMES)[number], string> = {
    "input.txt": trial.input,
    "expected.txt": trial.expected,
    "actual.txt": keptOutput(trial.outcome.stdout),
    "stderr.txt": keptOutput(trial.outcome.stderr),
    "report.txt": await asText(subject, judgement, plain),
    "route.html": await drawPage(subject.problem, puzzles, `Where ${subject.name} fails`),
  };
  return NAMES.map((name) => ({ path: join(folder, name), content: contents[name] }));
}
