import { type Origin, ProblemFailure } from "@gridwalk/problem";

const IMPORT = /^[ \t]*(?:import\s*|(?:import|export)\b[\w\s$,*{}]*?\bfrom\s*)["']([^"'\n]+)["']/m;

/** Refuses a problem file that would not work once it is copied into a program of the package. */
export async function checkStandsAlone({ path, code }: Origin): Promise<void> {
  const found = IMPORT.exec(code);
  if (found) {
    const line = code.slice(0, found.index).split("\n").length;
    throw refusal(`${path}:${line}`, `it imports "${found[1]}"`, "Copy that code into the file");
  }
  // Loaded from its text, as a program of the package loads it, the file has no folder round it.
  const advice = 'Use "export default", and no import, require or other file';
  const file = await import(`data:text/javascript,${encodeURIComponent(code)}`).catch(() => ({}));
  if (!file.default) throw refusal(path, "it does not load by itself", advice);
}

function refusal(path: string, cause: string, advice: string): ProblemFailure {
  const rule = "an exported package carries this one file and no other";
  return new ProblemFailure(path, "export", `${cause}, but ${rule}.\n${advice}.`);
}
