import { type Layout, type Puzzle, type Range, rangeInWords } from "@gridwalk/problem";
import { MAX_SIDE } from "../../limits.js";
import { byId, element } from "../dom.js";
import type { Edited, Edits } from "./edits.js";

interface NumberField {
  readonly name: string;
  readonly range: Range;
  valueIn(puzzle: Puzzle): number;
  set(puzzle: Puzzle, value: number): Edited;
}

/** Offers a box for the size and for each of the input's numbers. Gives a way to fill them. */
export function bindNumbers(
  layout: Layout,
  edits: Edits,
  apply: (edit: (puzzle: Puzzle) => Edited) => void,
): (puzzle: Puzzle) => void {
  const boxes = [...sizeFields(layout, edits), ...numberFields(layout)].map((field) => {
    const { name, range } = field;
    const input = element("input");
    Object.assign(input, { type: "number", min: range[0], autocomplete: "off" });
    if (range[1] < Infinity) input.max = `${range[1]}`;
    input.onchange = () =>
      apply((puzzle) => {
        const value = input.valueAsNumber;
        if (input.validity.valid && Number.isInteger(value)) return field.set(puzzle, value);
        return `${name} must be a whole number: ${rangeInWords(range)}.`;
      });
    byId("numbers").append(element("label", name, input));
    return { field, input };
  });
  return (puzzle) => {
    for (const { field, input } of boxes) input.valueAsNumber = field.valueIn(puzzle);
  };
}

/** The size may pass the judge's limit, as an input's may, unless the input has no place for it. */
function sizeFields(layout: Layout, edits: Edits): NumberField[] {
  const slots = [...layout.before, ...layout.after].flat().filter(({ holds }) => holds === "size");
  return ["side", "rows", "cols"]
    .filter((name) => slots.some((slot) => slot.name === name))
    .map((name) => {
      const axis = name === "cols" ? "cols" : "rows";
      return {
        name: name === "cols" ? "columns" : name,
        range: [layout[axis][0], MAX_SIDE.HTML],
        valueIn: (puzzle) => puzzle[axis],
        set: (puzzle, value) =>
          edits.resize(puzzle, {
            rows: name === "cols" ? puzzle.rows : value,
            cols: name === "rows" ? puzzle.cols : value,
          }),
      };
    });
}

function numberFields({ numbers }: Layout): NumberField[] {
  return Object.entries(numbers).map(([name, range]) => ({
    name,
    range,
    valueIn: (puzzle) => puzzle.numbers[name]!,
    set: (puzzle, value) => ({ ...puzzle, numbers: { ...puzzle.numbers, [name]: value } }),
  }));
}
