import type { Cell } from "@gridwalk/grid-core";
import {
  type Complaints,
  complaints,
  type Nouns,
  type Translated,
  withParticle,
} from "./language.js";
import { faceOf } from "./layers.js";
import { type Bound, hasOnlyMarks, type Layout, ruleOf, valueNamed } from "./layout.js";
import type { Range } from "./problem-file.js";
import {
  cellName,
  contains,
  indexAt,
  type Place,
  type Puzzle,
  sameCell,
  sizeName,
  type Terrain,
} from "./puzzle.js";
import { numberInWords } from "./read/assemble.js";
import { listed, mustBeIn, rangeInKorean, rangeInWords } from "./words.js";
import { linesOf } from "./write.js";

/** Why the judge would never set a puzzle. */
export interface Breach extends Complaints {
  /** The cell at fault, if there is one. */
  readonly cell?: Cell | undefined;
  /** The number at fault, if there is one. */
  readonly number?: string;
  /** The part of the problem file that forbids it, unless that is the layout. */
  readonly field?: "legal" | "input.alwaysRoute";
}

export function within([least, most]: Range, value: number): boolean {
  return value >= least && value <= most;
}

/** The first way in which a puzzle breaks its layout. `anySize` lifts the largest size. */
export function breachOfLayout(
  layout: Layout,
  puzzle: Puzzle,
  nouns: Translated<Nouns>,
  anySize: boolean,
): Breach | undefined {
  const { numbers, layers = 1 } = puzzle;
  const face = { ...faceOf(puzzle), layers };
  const { rows, cols } = face;
  const size = `the grid is ${sizeName(puzzle, " by ")}`;
  const koreanSize = `격자가 ${sizeName(puzzle)} 크기입니다`;
  if (layout.square && rows !== cols)
    return complaints([size, "expected a square"], [koreanSize, "정사각형이어야 합니다"]);
  for (const [axis, word] of AXES) {
    const range = layout[axis] ?? [1, 1];
    if (
      Number.isInteger(face[axis]) &&
      within([range[0], anySize ? Infinity : range[1]], face[axis])
    )
      continue;
    return complaints(
      [size, `the judge allows ${rangeInWords(range)} ${word}`],
      [koreanSize, `${withParticle(numberInWords(axis, nouns.ko), "은")} ${mustBeIn(range)}`],
    );
  }
  for (const [name, range] of Object.entries(layout.numbers)) {
    if (within(range, numbers[name]!)) continue;
    return complaints(
      [`${name} is ${numbers[name]}`, `expected ${rangeInWords(range)}`],
      [`${nouns.ko.number(name)} 값이 ${numbers[name]}입니다`, mustBeIn(range)],
    );
  }
  return (
    breachOfBounds(layout.bounds, puzzle, nouns) ??
    breachOfPlaces(layout, puzzle, nouns) ??
    breachOfBorder(layout, puzzle) ??
    breachOfClosing(layout, puzzle)
  );
}

const AXES = [
  ["rows", "rows"],
  ["cols", "columns"],
  ["layers", "layers"],
] as const;

function breachOfPlaces(
  layout: Layout,
  puzzle: Puzzle,
  nouns: Translated<Nouns>,
): Breach | undefined {
  for (const rule of layout.places) {
    const places = puzzle.places.filter(({ name }) => name === rule.name);
    if (within(rule.count, places.length)) continue;
    return {
      ...complaints(
        [
          `the grid has ${places.length} of "${rule.by === "glyph" ? rule.glyph : rule.name}"`,
          `expected ${rangeInWords(rule.count)}`,
        ],
        [
          `격자에 ${withParticle(nouns.ko.place(rule.name), "이")} ${places.length}개 있습니다`,
          `${rangeInKorean(rule.count, "개")} 있어야 합니다`,
        ],
      ),
      cell: places[rule.count[1]],
    };
  }
  const marked = new Set<number>();
  for (const place of puzzle.places) {
    if (!contains(puzzle, place))
      return misplaced(layout, place, nouns, { en: "is off the grid", ko: "격자 밖에" });
    const index = indexAt(puzzle, place);
    const { by, on } = ruleOf(layout, place);
    const kind = layout.kinds[puzzle.cells[index]!]!.name;
    if (!on.includes(kind))
      return misplaced(layout, place, nouns, {
        en: `is on a ${nouns.en.cell(kind)}`,
        ko: `${nouns.ko.cell(kind)} 위에`,
      });
    if (by !== "glyph") continue;
    if (marked.has(index))
      return misplaced(layout, place, nouns, { en: "shares its cell", ko: "다른 것과 같은 칸에" });
    marked.add(index);
  }
  return breachOfMarks(layout, puzzle, nouns);
}

/** A mark on a place that the input gives in another way, such as a sword on the start's corner. */
export function breachOfMarks(
  layout: Layout,
  puzzle: Puzzle,
  { en, ko }: Translated<Nouns>,
): Breach | undefined {
  if (hasOnlyMarks(layout)) return undefined;
  const { places } = puzzle;
  const isMark = (place: Place): boolean => ruleOf(layout, place).by === "glyph";
  for (const place of places.filter((each) => !isMark(each))) {
    const mark = places.find((each) => sameCell(each, place) && isMark(each));
    if (!mark || ruleOf(layout, mark).on.includes(place.name)) continue;
    const words = complaints(
      [
        `the ${en.place(mark.name)} is on the ${en.place(place.name)}`,
        "expected a cell of its own",
      ],
      [
        `${withParticle(ko.place(mark.name), "이")} ${withParticle(ko.place(place.name), "과")} 같은 칸에 있습니다`,
        "서로 다른 칸에 있어야 합니다",
      ],
    );
    return { ...words, cell: mark };
  }
  return undefined;
}

function misplaced(
  layout: Layout,
  cell: Place,
  { en, ko }: Translated<Nouns>,
  fault: Translated,
): Breach {
  const { by, on } = ruleOf(layout, cell);
  const kinds = by === "glyph" ? ["floor"] : on;
  const words = complaints(
    [
      `the ${en.place(cell.name)} ${fault.en}`,
      `expected a ${listed(
        kinds.map((kind) => en.cell(kind)),
        "or",
      )} cell`,
    ],
    [
      `${withParticle(ko.place(cell.name), "이")} ${fault.ko} 있습니다`,
      `${kinds.map((kind) => ko.cell(kind)).join(" 또는 ")} 위에 있어야 합니다`,
    ],
  );
  return { ...words, cell };
}

/** The first of these limits, each set by another number, that a puzzle breaks. */
export function breachOfBounds(
  bounds: readonly Bound[],
  puzzle: Puzzle,
  { ko }: Translated<Nouns>,
): Breach | undefined {
  for (const { name, end, other } of bounds) {
    const [value, limit] = [valueNamed(puzzle, name), valueNamed(puzzle, other)];
    if (end === "most" ? value <= limit : value >= limit) continue;
    const words = complaints(
      [`${name} is ${value}`, `expected at ${end} ${other}, which is ${limit}`],
      [
        `${numberInWords(name, ko)} 값이 ${value}입니다`,
        `${numberInWords(other, ko)}(${limit}) ${end === "most" ? "이하여야" : "이상이어야"} 합니다`,
      ],
    );
    return { ...words, number: name };
  }
  return undefined;
}

/** No program could tell such a case from the end of the input. */
function breachOfClosing(layout: Layout, puzzle: Puzzle): Breach | undefined {
  const { until } = layout;
  if (until === undefined || linesOf(layout, puzzle).next().value !== until) return undefined;
  return complaints(
    [`the case begins with "${until}"`, "that line closes the input"],
    [`케이스의 첫 줄이 "${until}"입니다`, "그 줄은 입력의 끝을 뜻합니다"],
  );
}

/** A gap in a border that must be all wall. */
export function breachOfBorder(layout: Layout, terrain: Terrain): Breach | undefined {
  const { rows, cols, cells } = terrain;
  for (let row = 0; layout.walled && row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(cols - 1, 1);
    for (let col = 0; col < cols; col += stride) {
      if (cells[row * cols + col] === layout.wall) continue;
      const [cell, { glyph }] = [{ row, col }, layout.kinds[layout.wall!]!];
      const words = complaints(
        [`the border has a gap at ${cellName(cell)}`, `expected ${glyph} all round the grid`],
        [`테두리의 ${cellName(cell)} 칸이 뚫려 있습니다`, `테두리는 모두 ${glyph} 칸이어야 합니다`],
      );
      return { ...words, cell };
    }
  }
  return undefined;
}
