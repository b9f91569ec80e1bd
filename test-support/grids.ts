import fc from "fast-check";

/** Fixed, so that a run repeats. Set GRIDWALK_SEED to explore further. */
export const SEED = Number(process.env.GRIDWALK_SEED ?? 1);

export function check(arbitrary, numRuns, predicate) {
  fc.assert(fc.property(arbitrary, predicate), { seed: SEED, numRuns });
}

export const STEP = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
export const LEFT_OF = { north: "west", west: "south", south: "east", east: "north" };
export const RIGHT_OF = { north: "east", east: "south", south: "west", west: "north" };

export function cellsHolding(rows, glyph) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((c, col) => (c === glyph ? [{ row, col }] : [])),
  );
}

/** Two different cells of a layout become its ends. `glyphs` spells the start and the goal. */
function withEnds(cells, cols, first, second, glyphs) {
  const marked = cells
    .with(first, glyphs[0] ?? cells[first])
    .with(second, glyphs[1] ?? cells[second]);
  const rows = [];
  for (let at = 0; at < marked.length; at += cols) rows.push(marked.slice(at, at + cols).join(""));
  const place = (at) => ({ row: Math.floor(at / cols), col: at % cols });
  return { rows, start: place(first), goal: place(second) };
}

/** Every grid of up to `maxCells` cells over these glyphs, with every two places for the ends. */
export function* allGrids(glyphs, ends, maxCells) {
  for (let count = 2; count <= maxCells; count++) {
    for (let code = 0; code < glyphs.length ** (count - 2); code++) {
      const digits = code
        .toString(glyphs.length)
        .padStart(count - 2, "0")
        .slice(0, count - 2);
      for (let first = 0; first < count; first++) {
        for (let second = 0; second < count; second++) {
          if (first === second) continue;
          const rest = [...digits];
          const cells = Array.from({ length: count }, (_, at) =>
            at === first || at === second ? "" : glyphs[rest.pop()],
          );
          for (let cols = 1; cols <= count; cols++) {
            if (count % cols === 0) yield withEnds(cells, cols, first, second, ends);
          }
        }
      }
    }
  }
}

const WALLS = {
  scattered: (random, density) => () => random() < density,
  // One corridor, to and fro: the longest routes that a grid can hold.
  snake: (_, __, _rows, cols) => (row, col) =>
    row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0),
  pillars: (random, density) => (row, col) =>
    row % 2 === 1 && col % 2 === 1 ? true : (row + col) % 2 === 1 && random() < density,
  divided: (random, density, rows) => (row) => row === rows >> 1 || random() < density / 2,
};

/**
 * Grids of every texture, with sizes in these ranges. `glyphs` spells wall, floor and special.
 * The ends are often in corners, where a route has least room.
 */
export function grids(glyphs, ends, [minRows, maxRows], [minCols, maxCols]) {
  const end = fc.oneof(fc.constantFrom(0, -1), fc.nat(), fc.nat());
  return fc
    .record({
      rows: fc.integer({ min: minRows, max: maxRows }),
      cols: fc.integer({ min: minCols, max: maxCols }),
      texture: fc.constantFrom("scattered", "scattered", ...Object.keys(WALLS)),
      density: fc.constantFrom(0, 0.02, 0.1, 0.25, 0.4),
      specials: fc.constantFrom(0.02, 0.3, 0.6, 1),
      seed: fc.integer({ min: 1, max: 2 ** 31 - 2 }),
      first: end,
      second: end,
    })
    .filter(({ rows, cols }) => rows * cols >= 2)
    .map(({ rows, cols, texture, density, specials, seed, first, second }) => {
      const random = () => {
        seed = (seed * 48271) % (2 ** 31 - 1);
        return seed / 2 ** 31;
      };
      const isWall = WALLS[texture](random, density, rows, cols);
      const count = rows * cols;
      const cells = Array.from({ length: count }, (_, at) =>
        isWall(Math.floor(at / cols), at % cols) ? glyphs[0] : glyphs[random() < specials ? 2 : 1],
      );
      const [a, b] = [first, second].map((end) => (end + count) % count);
      return withEnds(cells, cols, a, a === b ? count - 1 - b || 1 : b, ends);
    })
    .filter(({ start, goal }) => start.row !== goal.row || start.col !== goal.col);
}

/** Sizes that between them take every path through a solver: [name, rows, columns, runs]. */
export const SIZES = [
  ["small", [1, 8], [1, 8], 3000],
  ["judge-sized", [9, 40], [9, 40], 300],
  ["wide, with padded rows", [1, 10], [245, 330], 40],
  ["tall", [245, 330], [1, 10], 40],
  ["large, with memory of their own", [128, 150], [128, 150], 24],
];
