import {
  faceOf,
  type Layout,
  type Problem,
  type Puzzle,
  type Range,
  rangeInWords,
  settled,
  withNumber,
} from "@gridwalk/problem";
import { COMPASS } from "../../cells.js";
import { excessOf, MAX_SIDE } from "../../limits.js";
import { byId, element } from "../dom.js";
import { say } from "../language.js";
import { directionsOf } from "./directions.js";
import type { Edited, Edits } from "./edits.js";

interface NumberField {
  readonly name: string;
  readonly range: Range;
  /** What each value means, from the least. */
  readonly words?: readonly string[] | undefined;
  valueIn(puzzle: Puzzle): number;
  set(puzzle: Puzzle, value: number): Edited;
}

const SIZE_NAMES = {
  side: { en: "side", ko: "한 변" },
  rows: { en: "rows", ko: "행" },
  cols: { en: "columns", ko: "열" },
  layers: { en: "layers", ko: "층" },
};

interface Box {
  readonly field: NumberField;
  readonly input: HTMLInputElement;
  readonly note: HTMLElement;
}

/** A box for the size and for each of the input's numbers. */
export class NumberBoxes {
  readonly #boxes: readonly Box[];
  #puzzle!: Puzzle;

  /** `sample` is any puzzle of the problem. */
  constructor(
    problem: Problem,
    sample: Puzzle,
    edits: Edits,
    apply: (edit: (puzzle: Puzzle) => Edited) => void,
  ) {
    const fields = [
      ...sizeFields(problem.layout, edits),
      ...pointFields(problem),
      ...numberFields(problem, sample),
    ];
    this.#boxes = fields.map((field) => {
      const { name, range, words } = field;
      const [input, note] = [element("input"), element("small")];
      Object.assign(input, { type: "number", min: range[0], autocomplete: "off" });
      if (range[1] < Infinity) input.max = `${range[1]}`;
      if (range[1] >= 10_000) input.style.width = "7em";
      input.onchange = () =>
        apply((puzzle) => {
          const value = input.valueAsNumber;
          if (input.validity.valid && Number.isInteger(value)) return field.set(puzzle, value);
          return {
            en: `${name} must be a whole number: ${rangeInWords(range)}.`,
            ko: `${name}에는 ${range[0]} 이상${range[1] < Infinity ? ` ${range[1]} 이하` : ""}의 정수를 넣어 주세요.`,
          };
        });
      byId("numbers").append(element("span", element("label", name, input), words ? note : ""));
      return { field, input, note };
    });
  }

  /** The box that holds a number which has been typed, and not yet entered. */
  get typing(): HTMLInputElement | undefined {
    return this.#boxes.find(({ field, input }) => input.value !== `${field.valueIn(this.#puzzle)}`)
      ?.input;
  }

  fill(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    for (const { field, input, note } of this.#boxes) {
      const value = field.valueIn(puzzle);
      input.value = `${value}`;
      note.textContent = field.words?.[value - field.range[0]] ?? "";
    }
  }
}

/** The size may pass the judge's limit, as an input's may, unless the input has no place for it. */
function sizeFields(layout: Layout, edits: Edits): NumberField[] {
  const slots = [...layout.before, ...layout.after].flat().filter(({ holds }) => holds === "size");
  return Object.entries(SIZE_NAMES)
    .filter(([name]) => slots.some((slot) => slot.name === name))
    .map(([name, words]) => {
      const axis = name === "cols" || name === "layers" ? name : "rows";
      const sidesOf = (puzzle: Puzzle): Record<typeof axis, number> => ({
        ...faceOf(puzzle),
        layers: puzzle.layers ?? 1,
      });
      return {
        name: say(words),
        range: [layout[axis]![0], MAX_SIDE.HTML],
        valueIn: (puzzle) => sidesOf(puzzle)[axis],
        set(puzzle, value) {
          const { layers, ...size } = {
            ...sidesOf(puzzle),
            [axis]: value,
            ...(name === "side" && { cols: value }),
          };
          const whole = { ...size, rows: size.rows * layers, ...(puzzle.layers && { layers }) };
          return excessOf("HTML", whole) ?? edits.resize(puzzle, size, layers);
        },
      };
    });
}

function pointFields(problem: Problem): NumberField[] {
  const { layout } = problem;
  return (layout.isLine ? layout.places : []).map(({ name }, index) => ({
    name: say(problem.named("place", name)),
    range: [0, layout.cols[1] - 1],
    valueIn: ({ places }) => places[index]!.col,
    set: (puzzle, col) =>
      settled(layout, { ...puzzle, places: puzzle.places.with(index, { name, row: 0, col }) }),
  }));
}

function numberFields(problem: Problem, sample: Puzzle): NumberField[] {
  return Object.entries(problem.layout.numbers).map(([name, range]) => ({
    name: say({ en: name, ko: problem.words("ko").number(name) }),
    range,
    words: directionsOf(problem, sample, name)?.map((heading) => say(COMPASS[heading]!)),
    valueIn: (puzzle) => puzzle.numbers[name]!,
    set: (puzzle, value) => withNumber(puzzle, name, value),
  }));
}
