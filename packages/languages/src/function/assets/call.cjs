// The names in capitals are filled in before it runs.
// Loaded before a learner's file, whose last line then hands its `solution` to `gridwalkCall`.
const { readFileSync, writeSync } = require("node:fs");
const { inspect } = require("node:util");

const grid = readFileSync(0, "utf8")
  .trimEnd()
  .split(/\r?\n/)
  .slice(HEADER_LINES)
  .map((line) => line.split(IS_SPACED ? " " : ""))
  .map((cells) => (IS_NUMBERS ? cells.map(Number) : cells.join("")));

// What the program prints goes to standard error.
Object.defineProperty(process, "stdout", { get: () => process.stderr });

// A `process.exit()` at the bottom must not end the run before the call.
const { exit } = process;
let isLoaded = false;
process.exit = (status) => isLoaded && exit(status);

function shown(value) {
  if (typeof value === "number") return `${value}\n`;
  const type = value === null ? "null" : typeof value;
  const text = type === "string" ? value : inspect(value);
  return `${text}\x1f${type === "object" ? (value.constructor?.name ?? type) : type}`;
}

globalThis.gridwalkCall = (solution) => {
  isLoaded = true;
  writeSync(1, shown(solution(grid)));
};
