export const PROBLEMS = ["monocycle", "mirror", "swim"] as const;
export const FAMILIES = ["open", "random", "maze", "sealed", "split"] as const;

export type ProblemName = (typeof PROBLEMS)[number];
export type Family = (typeof FAMILIES)[number];
export type Ends = readonly [startRow: number, startCol: number, goalRow: number, goalCol: number];
type Random = () => number;

const GLYPHS: Record<ProblemName, string> = { monocycle: ".#.", swim: "012", mirror: ".*!" };
export const [FLOOR, WALL, SPECIAL] = [0, 1, 2];

/** An input in the judge's format. For "batch", `side` is the number of judge-sized cases. */
export function input(
  problem: ProblemName,
  family: Family | "batch",
  side: number,
  seed: number,
): string {
  const random = mulberry32(seed);
  const judgeSized = (): string =>
    map(problem, random() < 0.2 ? "maze" : "random", problem === "swim" ? 15 : 25, random);
  const cases =
    family === "batch"
      ? Array.from({ length: side }, judgeSized)
      : [map(problem, family, side, random)];
  return asFile(problem, cases);
}

export function asFile(problem: ProblemName, cases: readonly string[]): string {
  return (
    (problem === "swim" ? `${cases.length}\n` : "") +
    cases.join("") +
    (problem === "monocycle" ? "0 0\n" : "")
  );
}

export function mulberry32(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** One square map, with the start and the goal near opposite corners. */
function map(problem: ProblemName, family: Family, n: number, random: Random): string {
  const cells = new Uint8Array(n * n);
  const inset = family === "maze" ? 0 : n >> 5;
  const far = (n - 1 - inset) & ~1;
  const around = (centre: number, reach: number, value: number): void => {
    const [low, high] = [Math.max(centre - reach, 0), Math.min(centre + reach + 1, n)];
    for (let row = low; row < high; row++) cells.fill(value, row * n + low, row * n + high);
  };
  if (family === "maze") {
    carveMaze(cells, n, random);
  } else {
    const walls = family === "open" ? 0 : problem === "mirror" ? 0.1 : 0.25;
    const special = problem === "mirror" ? (family === "open" ? 0.001 : 0.4) : 0.3;
    for (let i = 0; i < cells.length; i++)
      cells[i] = random() < walls ? WALL : random() < special ? SPECIAL : FLOOR;
    around(inset, 2, SPECIAL);
    around(far, 2, SPECIAL);
    if (family === "sealed") around(far, 1, WALL);
    if (family === "split") cells.fill(WALL, (n >> 1) * n, ((n >> 1) + 1) * n);
  }
  return write(problem, cells, n, [inset, inset, far, far]);
}

function carveMaze(cells: Uint8Array, n: number, random: Random): void {
  cells.fill(WALL);
  cells[0] = SPECIAL;
  for (const stack = [0]; stack.length > 0; ) {
    const at = stack.at(-1)!;
    const [row, col] = [Math.floor(at / n), at % n];
    const inside = [row > 1, col < n - 2, row < n - 2, col > 1];
    const ways = [-n, 1, n, -1].filter((step, i) => inside[i] && cells[at + 2 * step] === WALL);
    if (ways.length === 0) {
      stack.pop();
      continue;
    }
    const step = ways[Math.floor(random() * ways.length)]!;
    cells[at + step] = random() < 0.25 ? SPECIAL : FLOOR;
    cells[at + 2 * step] = SPECIAL;
    stack.push(at + 2 * step);
  }
}

/** One case. It clears the cells under the ends. */
export function write(problem: ProblemName, cells: Uint8Array, n: number, ends: Ends): string {
  const [startRow, startCol, goalRow, goalCol] = ends;
  cells[startRow * n + startCol] = cells[goalRow * n + goalCol] = FLOOR;
  const glyphs = Buffer.from(GLYPHS[problem]);
  const [gap, width] = problem === "swim" ? [2, 2 * n] : [1, n + 1];
  const text = Buffer.alloc(n * width, " ");
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < n; col++)
      text[row * width + col * gap] = glyphs[cells[row * n + col]!]!;
    text.write("\n", (row + 1) * width - 1);
  }
  if (problem === "swim") return `${n}\n${text}${startRow} ${startCol}\n${goalRow} ${goalCol}\n`;
  text.write(problem === "mirror" ? "#" : "S", startRow * width + startCol);
  text.write(problem === "mirror" ? "#" : "T", goalRow * width + goalCol);
  return `${problem === "mirror" ? n : `${n} ${n}`}\n${text}`;
}
