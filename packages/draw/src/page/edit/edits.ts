import type { Cell, Size } from "@gridwalk/grid-core";
import {
  contains,
  FLOOR,
  glyphOfPlace,
  indexAt,
  isFloor,
  type Layout,
  layersOf,
  listed,
  onBorder,
  type Place,
  type PlaceRule,
  type Puzzle,
  positionOf,
  sameCell,
  settled,
  stacked,
  type Translated,
  terrainOf,
  verbatim,
  withParticle,
} from "@gridwalk/problem";
import type { Theme } from "../../art.js";

/** The puzzle after an edit, the same one if that changes nothing, or why it cannot be made. */
export type Edited = Puzzle | Translated;

export function isRefusal(edited: Edited): edited is Translated {
  return "en" in edited;
}

/** The changes that keep a puzzle one that its input format can hold. It may still be illegal. */
export class Edits {
  readonly #layout: Layout;
  readonly #theme: Theme;

  constructor(layout: Layout, theme: Theme) {
    this.#layout = layout;
    this.#theme = theme;
  }

  /** Painting over a place removes it, if the puzzle has one to spare. */
  paint(puzzle: Puzzle, cell: Cell, kind: number): Edited {
    const layout = this.#layout;
    const index = indexAt(puzzle, cell);
    if (layout.walled && onBorder(puzzle, cell) && kind !== layout.wall) {
      return { en: "The border must stay as it is.", ko: "테두리는 바꿀 수 없습니다." };
    }
    const covered = puzzle.places.find(
      (place) =>
        sameCell(place, cell) && (glyphOfPlace(layout, place) || !this.#canStand(place, kind)),
    );
    if (!covered && puzzle.cells[index] === kind) return puzzle;
    if (covered && this.#count(puzzle, covered.name) <= this.#ruleOf(covered.name).count[0]) {
      return this.#inTheWay(puzzle, covered);
    }
    const places = puzzle.places.filter((place) => place !== covered);
    return { ...puzzle, cells: puzzle.cells.with(index, kind), places };
  }

  move(puzzle: Puzzle, from: Place, to: Cell): Edited {
    const place = puzzle.places.find((each) => each.name === from.name && sameCell(each, from));
    if (!place || sameCell(place, to)) return puzzle;
    if (!this.canMove(place))
      return this.#about(puzzle, place, {
        en: "is always in its corner.",
        ko: "항상 이 모서리에 있습니다.",
      });
    return this.#put(puzzle, place, to);
  }

  add(puzzle: Puzzle, name: string, cell: Cell): Edited {
    if (puzzle.places.some((each) => each.name === name && sameCell(each, cell))) return puzzle;
    const [, most] = this.#ruleOf(name).count;
    if (this.#count(puzzle, name) >= most)
      return {
        en: `The grid may hold only ${most} of those.`,
        ko: `${most}개까지만 놓을 수 있습니다.`,
      };
    return this.#put(puzzle, { name, ...cell }, cell);
  }

  /** Adds floor, or cuts cells, at the bottom and on the right. A place to spare goes with its cell. */
  resize(puzzle: Puzzle, size: Size, layers = puzzle.layers ?? 1): Edited {
    const { walled } = this.#layout;
    const isInside = (grid: Size, cell: Cell): boolean =>
      contains(grid, cell) && !(walled && onBorder(grid, cell));
    const isKept = (place: Place): boolean => {
      const position = positionOf(puzzle, place);
      return !this.canMove(place) || (isInside(size, position) && position.layer < layers);
    };
    const kept = { ...puzzle, places: puzzle.places.filter(isKept) };
    const short = new Set(
      this.#layout.places.flatMap(({ name, count }) =>
        this.#count(kept, name) < count[0] ? name : [],
      ),
    );
    const lost = puzzle.places.find((place) => !isKept(place) && short.has(place.name));
    if (lost)
      return this.#about(puzzle, lost, {
        en: "would be cut off. Move it first.",
        ko: "격자 밖으로 잘려 나갑니다. 먼저 옮겨 주세요.",
      });
    const old = layersOf(kept);
    const resized = Array.from({ length: layers }, (_, index): Puzzle => {
      const layer = old[index];
      const terrain = terrainOf(size, (row, col) =>
        layer && isInside(layer, { row, col }) ? layer.cells[indexAt(layer, { row, col })]! : FLOOR,
      );
      return { ...terrain, places: layer?.places ?? [], numbers: puzzle.numbers };
    });
    return settled(this.#layout, stacked(resized));
  }

  canMove({ name }: Place): boolean {
    return this.#ruleOf(name).by !== "corner";
  }

  /** Whether it is one of a varying number, as a fire is. The tools treat it as a kind of cell. */
  comesAndGoes({ name }: Place): boolean {
    const [least, most] = this.#ruleOf(name).count;
    return least < most;
  }

  #put(puzzle: Puzzle, place: Place, { row, col }: Cell): Edited {
    const layout = this.#layout;
    const others = puzzle.places.filter((each) => each !== place);
    const sharer = others.find(
      (each) => sameCell(each, { row, col }) && glyphOfPlace(layout, each),
    );
    if (sharer && glyphOfPlace(layout, place)) return this.#inTheWay(puzzle, sharer);
    if (!this.#canStand(place, puzzle.cells[indexAt(puzzle, { row, col })]!)) {
      const kinds = layout.kinds.filter((_, kind) => this.#canStand(place, kind));
      const names = new Set(kinds.map(({ glyph }) => this.#theme.kinds[glyph]!.name));
      return this.#about(puzzle, place, {
        en: `can only stand on a cell that is ${listed([...names], "or")}.`,
        ko: `${[...names].join(", ")} 위에만 놓을 수 있습니다.`,
      });
    }
    return settled(layout, { ...puzzle, places: [...others, { name: place.name, row, col }] });
  }

  /** A place that is a character hides its cell, which must then be floor. */
  #canStand({ name }: Place, kind: number): boolean {
    const { by, on } = this.#ruleOf(name);
    return by === "glyph"
      ? isFloor(this.#layout, kind)
      : on.includes(this.#layout.kinds[kind]!.name);
  }

  #inTheWay(puzzle: Puzzle, place: Place): Translated {
    const advice = this.canMove(place)
      ? { en: " Move it first.", ko: " 먼저 옮겨 주세요." }
      : verbatim("");
    return this.#about(puzzle, place, {
      en: `is on that cell.${advice.en}`,
      ko: `그 칸에 있습니다.${advice.ko}`,
    });
  }

  /** A sentence with the place as its subject. */
  #about({ places }: Puzzle, place: Place, { en, ko }: Translated): Translated {
    const { letter, name } = this.#theme.place(place, places.indexOf(place));
    return { en: `${letter} ${en}`, ko: `${withParticle(name, "이")} ${ko}` };
  }

  #count({ places }: Puzzle, name: string): number {
    return places.filter((place) => place.name === name).length;
  }

  #ruleOf(name: string): PlaceRule {
    return this.#layout.places.find((rule) => rule.name === name)!;
  }
}
