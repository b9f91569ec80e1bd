import { createHash } from "node:crypto";
import { generateCase, leastSide, Random } from "@gridwalk/cases";
import {
  escapeControls,
  type Language,
  type Problem,
  type Sample,
  type Translated,
} from "@gridwalk/problem";
import type { Opened } from "../problems/open.js";
import type { Files } from "./files.js";

/** DOMjudge keeps 128 MB of the limit for Java itself, and turns Java off if that leaves no heap. */
const LEAST_MEGABYTES = 256;

/** The output that the format allows, unless a package asks for more. */
const USUAL_OUTPUT_MEGABYTES = 8;

/** The memory limit to export, in megabytes. One limit must do for every language. */
export function memoryOf({ limits }: Problem): number {
  return Math.max(Math.ceil(limits.megabytes), LEAST_MEGABYTES);
}

/** Why the memory limit is not the problem's own, where it is not. */
export function memoryNote({ limits }: Problem): Translated | undefined {
  if (limits.megabytes >= LEAST_MEGABYTES) return undefined;
  return {
    en: `The problem's own memory limit, ${limits.megabytes} MB, was raised to ${LEAST_MEGABYTES} MB, so that Java can run.`,
    ko: `Java가 실행될 수 있도록 메모리 제한을 ${limits.megabytes} MB에서 ${LEAST_MEGABYTES} MB로 올렸습니다.`,
  };
}

/** The files from which a judge takes the name, the limits and the way to check an output. */
export function settingsOf(
  opened: Opened,
  tests: readonly Sample[],
  seconds: number,
  language: Language,
): Files {
  // The legacy format has no field for the time limit, so DOMjudge has a file of its own.
  const ini = `timelimit = ${seconds}\n`;
  return new Map([
    ["problem.yaml", yamlOf(opened, tests, language)],
    ["domjudge-problem.ini", ini],
  ]);
}

const OWN_RIGHTS = `# The statement, programs and data here are gridwalk's own, under the MIT licence, for which the
# format has no name.
license: educational
rights_owner: The gridwalk authors`;

const AUTHOR_RIGHTS = `# Put your own licence and name here before you share the package.
license: permission
rights_owner: The author of the problem file`;

const LOOSE_CHECK = `# Wrong words and wrong letter case are caught, and spacing is forgiven. space_change_sensitive
# would catch spacing too, but it would also refuse a blank line at the end.
validator_flags: case_sensitive`;

const EXACT_CHECK = `# The wording and the blank lines of the output count.
validator_flags: case_sensitive space_change_sensitive`;

function yamlOf({ problem, entry }: Opened, tests: readonly Sample[], language: Language): string {
  const note = memoryNote(problem);
  // A right output may have more blanks than ours, and problemtools asks for room for twice as much.
  const longest = Math.max(...tests.map(({ output }) => Buffer.byteLength(output)));
  const output = Math.ceil((2 * longest) / 2 ** 20);
  const limits = [
    ...(note ? [`# ${note.en}`] : []),
    `memory: ${memoryOf(problem)}`,
    ...(output > USUAL_OUTPUT_MEGABYTES ? [`output: ${output}`] : []),
  ];
  const side = leastSide(problem.layout);
  const anyCase = generateCase(problem, new Random(0), [side, side + 10]);
  // Two teachers may give their files one name, so a file is known by all of its code.
  const uuid = entry?.uuid ?? uuidOf(entry ? problem.name : problem.origin.code);
  return `problem_format_version: legacy
name: ${JSON.stringify(escapeControls(problem.words(language).title))}
uuid: ${uuid}
${entry ? `source: ${entry.judge}\n${OWN_RIGHTS}` : AUTHOR_RIGHTS}
limits:
  ${limits.join("\n  ")}
validation: default
${problem.allowsBlankEnd(anyCase) ? LOOSE_CHECK : EXACT_CHECK}
`;
}

/** A UUID of version 8, whose bits are ours to choose. */
function uuidOf(text: string): string {
  const hex = createHash("sha256").update(`gridwalk ${text}`).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
