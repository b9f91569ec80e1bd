import { createHash } from "node:crypto";
import { escapeControls } from "@gridwalk/problem";
import type { Opened } from "../problems/open.js";
import type { Files } from "./files.js";

/** The files from which a judge takes the name, the limits and the way to check an output. */
export function settingsOf(opened: Opened): Files {
  // The legacy format has no field for the time limit, so DOMjudge has a file of its own.
  const ini = `timelimit = ${opened.problem.limits.seconds}\n`;
  return new Map([
    ["problem.yaml", yamlOf(opened)],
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

const LOOSE_CHECK = `# With no validator_flags, wrong words are caught and spacing is forgiven. space_change_sensitive
# would catch spacing too, but it would also refuse a blank line at the end.`;

const EXACT_CHECK = `# The wording and the blank lines of the output count.
validator_flags: case_sensitive space_change_sensitive`;

function yamlOf({ problem, entry }: Opened): string {
  // Two teachers may give their files one name, so a file is known by all of its code.
  const uuid = entry?.uuid ?? uuidOf(entry ? problem.name : problem.origin.code);
  return `problem_format_version: legacy
name: ${JSON.stringify(escapeControls(problem.name))}
uuid: ${uuid}
${entry ? `source: ${entry.judge}\n${OWN_RIGHTS}` : AUTHOR_RIGHTS}
limits:
  memory: ${Math.ceil(problem.limits.megabytes)}
validation: default
${problem.allowsBlankEnd ? LOOSE_CHECK : EXACT_CHECK}
`;
}

/** A UUID of version 8, whose bits are ours to choose. */
function uuidOf(text: string): string {
  const hex = createHash("sha256").update(`gridwalk ${text}`).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
