// What scripts read from the command: JSON fields, CSV columns and exit codes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, ROOT, scratchFolder } from "../../cli/test/command.js";

const FILES = {
  "house.txt": "2\n#!\n*#\n",
  "sea.txt": "1\n2\n0 2\n1 0\n0 0\n1 1\n",
  "maze.txt": "1 4\nST..\n0 0\n",
  "map.txt": "1 3\n010\n",
  "short.txt": "2\n#!\n",
  "right.cjs": "console.log(1);\n",
  "wrong.cjs": "console.log(7);\n",
  "throws.cjs": "null.x;\n",
  "spaced.cjs": 'console.log(" 1");\n',
};

const COMMANDS = [
  "solve house.txt --json",
  "solve sea.txt --json",
  "solve maze.txt --json",
  "solve one-wall map.txt --json",
  "solve short.txt --json",
  "solve absent.txt --json",
  "explain house.txt",
  "explain short.txt",
  "validate mirror house.txt",
  "validate mirror short.txt",
  "generate nonesuch",
  "problems --json",
  "problems mirror --solution --json",
  "judge mirror right.cjs --input house.txt --json",
  "judge mirror spaced.cjs --input house.txt --json",
  "judge mirror throws.cjs --input house.txt --json",
  "judge mirror wrong.cjs absent.cjs --input house.txt --json",
  "judge mirror wrong.cjs --input house.txt --csv",
];

/** The path and the type of each value in a JSON document. */
function* fieldsOf(value, path = "") {
  if (Array.isArray(value)) {
    yield `${path}: list`;
    for (const item of value) yield* fieldsOf(item, `${path}[]`);
  } else if (value === null || typeof value !== "object") {
    yield `${path}: ${path.endsWith("megabytes") ? "number or null" : value === null ? "null" : typeof value}`;
  } else for (const [key, item] of Object.entries(value)) yield* fieldsOf(item, `${path}.${key}`);
}

test("the JSON fields, CSV columns and exit codes are as reported", async () => {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const report = COMMANDS.map((command) => {
    const { status, stdout } = gridwalk(command.split(" "), { cwd });
    const lines = stdout.trim().split(/\r?\n/);
    const fields = command.endsWith("--json")
      ? new Set(lines.flatMap((line) => [...fieldsOf(JSON.parse(line))]))
      : lines.slice(0, Number(command.endsWith("--csv")));
    return [`gridwalk ${command}`, `exit code ${status}`, ...fields].join("\n  ");
  });
  await expect(`${report.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "api", "output.txt"));
});
