import type { Cell } from "@gridwalk/grid-core";
import {
  type Field,
  indexAt,
  rounded,
  sameCell,
  type Translated,
  valuesOf,
  variantOf,
  withParticle,
} from "@gridwalk/problem";
import type { Scene } from "../scene.js";
import { type Arrangement, arrangementOf } from "../search/arrangement.js";
import { type CellState, type Searches, statesAt } from "../search/moment.js";
import { escaped } from "../svg/markup.js";
import { timeOf, unitOf } from "../words.js";
import { byId } from "./dom.js";
import { say } from "./language.js";

const MOST_LISTED = 200;

/** A cell's states by their variant, and how to show one, or the lack of one, in a table. */
interface Entries {
  readonly states: ReadonlyMap<number, CellState>;
  markupOf(variant: number): string;
}

/**
 * Fills the table of a cell's states. With `now`, it shows the search at that cost. Otherwise it
 * shows the least cost of every state, and which ones the route uses.
 */
export function inspect(scene: Scene, searches: Searches | string, cell: Cell, now?: number): void {
  const { fields, steps } = scene;
  const name = scene.nameOf(cell);
  byId("cell-name").textContent = scene.source.isLine
    ? [say({ en: `Point ${name}`, ko: `위치 ${name}` }), ...placesAt(scene, cell)].join(": ")
    : `${say({ en: `Cell ${name}`, ko: `${name} 칸` })}: ${contentsOf(scene, cell)}`;
  byId("cell-hazard").textContent = hazardAt(scene, cell);
  if (typeof searches === "string") {
    byId("costs").innerHTML = `<caption>${escaped(searches)}</caption>`;
    return;
  }
  const isSearch = now !== undefined;
  const shown = isSearch ? searches : { ...searches, partial: undefined };
  const found = statesAt(shown, indexAt(scene, cell), now ?? Infinity);
  const states = new Map(found.map((state) => [state.variant, state]));
  const visits = isSearch ? [] : steps.filter((step) => sameCell(step, cell));
  const used = new Set(visits.map(({ state }) => variantOf(fields.all, state)));
  const markupOf = (variant: number): string => {
    const state = states.get(variant);
    if (!state)
      return `<td class="none">${isSearch ? "–" : say({ en: "never", ko: "못 감" })}</td>`;
    if (state.standing === "lost")
      return `<td class="lost">${say({ en: "missing", ko: "놓침" })}</td>`;
    const figures = `${rounded(state.cost)}`;
    const isBoxed = used.has(variant) || state.standing === "new";
    return `<td>${isBoxed ? `<mark>${figures}</mark>` : figures}</td>`;
  };
  const caption = say(captionOf(scene, isSearch, used.size > 0));
  const arrangement = arrangementOf(fields);
  const entries = { states, markupOf };
  const rows = arrangement ? arranged(scene, arrangement, entries) : listed(scene, cell, entries);
  byId("costs").innerHTML = `<caption>${escaped(caption)}</caption>${rows}`;
}

/** With no field, a cell has one number, and the reader needs no word for a state. */
function captionOf({ theme, fields }: Scene, isSearch: boolean, isOnRoute: boolean): Translated {
  const hasStates = fields.all.length > 0;
  if (isSearch) {
    return hasStates
      ? {
          en: "The cost of each state so far. Boxed: new.",
          ko: "지금까지 찾은 상태별 값입니다. 네모는 방금 찾은 값입니다.",
        }
      : {
          en: "What the search has found so far. Boxed: new.",
          ko: "지금까지 찾은 값입니다. 네모는 방금 찾은 값입니다.",
        };
  }
  const least = hasStates
    ? { en: "Each state's least cost.", ko: "각 상태로 이 칸에 오는 데 드는 최솟값입니다." }
    : { en: "The least that it takes to get here.", ko: "이 칸까지 오는 데 드는 최솟값입니다." };
  if (!isOnRoute) return least;
  return {
    en: `${least.en} Boxed: on the ${theme.routeName}.`,
    ko: `${least.ko} 네모는 경로가 지나는 값입니다.`,
  };
}

function hazardAt(scene: Scene, cell: Cell): string {
  const { spread, words } = scene;
  if (!spread?.hazard) return "";
  const cost = spread.costs[indexAt(scene, cell)]!;
  const subject = withParticle(spread.hazard, "이");
  return say(
    cost === Infinity
      ? { en: `The ${spread.hazard} never gets here.`, ko: `${subject} 닿지 않는 칸입니다.` }
      : {
          en: `The ${spread.hazard} gets here ${timeOf(words, cost)}.`,
          ko: `${timeOf(words, cost)}에 ${subject} 닿습니다.`,
        },
  );
}

/** A character never stands alone, since a digit would be read as a cost. */
function contentsOf(scene: Scene, cell: Cell): string {
  const { name, symbol, labelled } = scene.kindAt(cell);
  const names = placesAt(scene, cell);
  if (labelled) names.push(`${name} “${symbol}”`);
  return names.join(", ") || name;
}

function placesAt({ places }: Scene, cell: Cell): string[] {
  const here = places.filter((place) => sameCell(place, cell));
  return here.map((place) => `${place.name} “${place.glyph ?? place.letter}”`);
}

function arranged(
  { theme, words, fields }: Scene,
  arrangement: Arrangement,
  entries: Entries,
): string {
  const { down, across } = arrangement;
  const choices = (field: Field | undefined, otherwise: string): [string, object][] =>
    field
      ? Array.from({ length: field.count }, (_, value) => [
          theme.value(field.name, value),
          { [field.name]: value },
        ])
      : [[otherwise, {}]];
  const columns = choices(across, unitOf(words));
  const corner = header("col", down ? words.field(down.name) : "");
  const rows = choices(down, say({ en: "this cell", ko: "이 칸" })).map(([label, row]) => {
    const variants = columns.map(([, column]) => variantOf(fields.all, { ...row, ...column }));
    return `<tr>${header("row", label)}${variants.map(entries.markupOf).join("")}</tr>`;
  });
  // Bare numbers along the top would not say which field they are of.
  const labels = columns.map(([text]) =>
    /^\d+$/.test(text) ? `${words.field(across!.name)} ${text}` : text,
  );
  return `<tr>${corner}${labels.map((text) => header("col", text)).join("")}</tr>${rows.join("")}`;
}

/** Where a cell has many states, only those reached get a row. */
function listed(
  { theme, words, fields }: Scene,
  cell: Cell,
  { states, markupOf }: Entries,
): string {
  const rows = [...states.keys()].slice(0, MOST_LISTED).map((variant) => {
    const state = { ...valuesOf(fields.all, variant), ...cell };
    const told = theme.state({ ...cell, state, action: "", cost: states.get(variant)!.cost });
    return `<tr>${header("row", told)}${markupOf(variant)}</tr>`;
  });
  const more = states.size - rows.length;
  const note =
    more > 0
      ? say({ en: `and ${more} more`, ko: `그 밖에 ${more}개` })
      : rows.length === 0 && say({ en: "none", ko: "없음" });
  if (note) rows.push(`<tr><th scope="row" class="none" colspan="2">${note}</th></tr>`);
  return `<tr>${header("col", say({ en: "state", ko: "상태" }))}${header("col", unitOf(words))}</tr>${rows.join("")}`;
}

function header(scope: string, text: string): string {
  return `<th scope="${scope}">${escaped(text)}</th>`;
}
