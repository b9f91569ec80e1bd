import { type Cell, type LeastCosts, leastCosts, type State } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import { cellName, sameCell } from "../../cells.js";
import type { Step } from "../../problems/problem.js";
import { lettersAt, type Scene } from "../scene.js";
import { escaped } from "../svg/markup.js";
import { byId } from "./dom.js";
import type { Exhibit, Field } from "./exhibit.js";

/** On a larger grid, searching every state waits for a pause in the editing. */
const MOST_CELLS_AT_ONCE = 2500;
const PAUSE_MS = 300;

/** The table of a cell's states, each with its least cost. */
export class Inspector<Name extends string> {
  readonly #exhibit: Exhibit<Board, Step, Name>;
  #scene!: Scene;
  #cell!: Cell;
  #costOf: LeastCosts<Name> | undefined;
  #timer = 0;

  constructor(exhibit: Exhibit<Board, Step, Name>) {
    this.#exhibit = exhibit;
    byId("lesson").textContent = exhibit.lesson;
  }

  load(scene: Scene, puzzle: Board, cell: Cell): void {
    const search = (): void => {
      this.#costOf = leastCosts(puzzle, this.#exhibit.rules(puzzle));
    };
    this.#scene = scene;
    this.#costOf = undefined;
    clearTimeout(this.#timer);
    if (scene.rows * scene.cols <= MOST_CELLS_AT_ONCE) search();
    else {
      this.#timer = window.setTimeout(() => {
        search();
        this.choose(this.#cell);
      }, PAUSE_MS);
    }
    this.choose(cell);
  }

  choose(cell: Cell): void {
    this.#cell = cell;
    const what = lettersAt(this.#scene, cell) || this.#scene.terrainAt(cell).name;
    byId("cell-name").textContent = `Cell ${cellName(cell)}: ${what}`;
    byId("costs").ariaBusy = `${!this.#costOf}`;
    byId("costs").innerHTML = this.#table(cell);
  }

  #table(cell: Cell): string {
    const { fields, picture } = this.#exhibit;
    const visits = this.#scene.steps.filter((step) => sameCell(step, cell));
    const entry = (values: Choice["values"]): string => {
      if (!this.#costOf) return "<td>…</td>";
      const cost = this.#costOf({ ...cell, ...values } as State<Name>);
      const used = visits.some((step) =>
        fields.every((field) => field.valueAt(step) === values[field.name]),
      );
      return used ? `<td><mark>${cost}</mark></td>` : `<td>${cost ?? "never"}</td>`;
    };
    const columns = choicesOf(fields.slice(1));
    const header = (scope: string, text: string): string =>
      `<th scope="${scope}">${escaped(text)}</th>`;
    const rows = choicesOf(fields.slice(0, 1)).map(({ label, values }) => {
      const entries = columns.map((column) => entry({ ...values, ...column.values }));
      return `<tr>${header("row", label)}${entries.join("")}</tr>`;
    });
    const boxed = visits.length > 0 ? ` The ${picture.routeName} uses those in a box.` : "";
    return [
      `<caption>Fewest ${picture.costName} to reach each state.${boxed}</caption>`,
      `<tr><td></td>${columns.map(({ label }) => header("col", label || picture.costName)).join("")}</tr>`,
      ...rows,
    ].join("");
  }
}

/** A value for each of some fields. */
interface Choice {
  readonly label: string;
  readonly values: Readonly<Record<string, number>>;
}

function choicesOf([field, ...others]: readonly Field<Step, string>[]): Choice[] {
  if (!field) return [{ label: "", values: {} }];
  return field.labels.flatMap((label, value) =>
    choicesOf(others).map((rest) => ({
      label: `${label} ${rest.label}`.trim(),
      values: { [field.name]: value, ...rest.values },
    })),
  );
}
