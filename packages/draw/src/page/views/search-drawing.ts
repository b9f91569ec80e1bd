import type { Cell } from "@gridwalk/grid-core";
import { indexAt, type Translated, verbatim } from "@gridwalk/problem";
import { isWholeSearch, type Scene } from "../../scene.js";
import { arrangementOf } from "../../search/arrangement.js";
import {
  type CellState,
  type Searches,
  type Standing,
  standingAt,
  statesAt,
} from "../../search/moment.js";
import { crowdsOf, lonePlaces } from "../../svg/crowds.js";
import { area, gridLines, groundOf } from "../../svg/ground.js";
import {
  CELL,
  centreOf,
  escaped,
  type LegendEntry,
  ORIGIN,
  type Point,
  shape,
  tag,
} from "../../svg/markup.js";
import { type Disc, discAt, tilesOf } from "../../svg/overlay.js";
import type { Sizes } from "../../svg/sizes.js";
import { hazardAt, spreadLegend } from "../../svg/spread.js";
import { spelled } from "../../svg/track.js";
import { byId } from "../dom.js";
import type { Viewport } from "../viewport.js";
import { disc, type Pip, pipsOf } from "./pips.js";
import { type Drawing, fillLayers } from "./view.js";

const MEANINGS: Record<Standing, Translated> = {
  new: { en: "new state", ko: "새 상태" },
  old: { en: "earlier state", ko: "이미 방문한 상태" },
  lost: { en: "missing state", ko: "놓친 상태" },
};
/** Where a cell has only one state. */
const CELL_MEANINGS: Record<Standing, Translated> = {
  new: { en: "new cell", ko: "새로 닿은 칸" },
  old: { en: "earlier cell", ko: "이미 방문한 칸" },
  lost: { en: "missing cell", ko: "놓친 칸" },
};
const STANDINGS = Object.keys(MEANINGS) as Standing[];

// In pixels: the least that can be read.
const LEAST_PIP_RADIUS = 3.5;
const LEAST_LABEL = 9;
const LEAST_COUNTED_CELL = 18;
const LEAST_TWICE_COUNTED_CELL = 24;
const LEAST_DISC_SCALE = 0.45;

/** Each cell's states so far: a pip for each, or their number, or from afar only a colour. */
export class SearchDrawing implements Drawing {
  readonly legend: readonly LegendEntry[];
  readonly hidesNumbers: boolean;
  readonly #scene: Scene;
  readonly #searches: Searches | undefined;
  readonly #costAt: (step: number) => number;
  readonly #viewport: Viewport;
  readonly #sizes: Sizes;
  readonly #pips: readonly Pip[] | undefined;
  readonly #isDetailed: boolean;
  readonly #discs: readonly Disc[];
  #now: number | undefined;

  constructor(
    scene: Scene,
    searches: Searches | undefined,
    costAt: (step: number) => number,
    sizes: Sizes,
    viewport: Viewport,
  ) {
    this.#scene = scene;
    this.#searches = searches;
    this.#costAt = costAt;
    this.#viewport = viewport;
    this.#sizes = sizes;
    const pips = pipsOf(scene.fields, scene.theme);
    this.#pips = pips && this.#inPixels(pips[0]!.radius) >= LEAST_PIP_RADIUS ? pips : undefined;
    const hasTwoCounts = !this.#pips && searches?.partial;
    this.#isDetailed =
      viewport.cell >= (hasTwoCounts ? LEAST_TWICE_COUNTED_CELL : LEAST_COUNTED_CELL);
    const cornerSize = Math.max(0.56 * sizes.ends, LEAST_DISC_SCALE / this.#inPixels(1));
    this.hidesNumbers = !this.#isDetailed || (!!scene.spread?.hazard && !sizes.showsSpread);
    const crowds = this.#isDetailed
      ? crowdsOf(scene, sizes, { x: 10, y: 10 }, 0.56)
      : crowdsOf(scene, sizes);
    this.#discs = lonePlaces(scene).map((cell) =>
      this.#isDetailed
        ? discAt(scene, cell, cornerOf(cell), cornerSize)
        : discAt(scene, cell, centreOf(cell), sizes.ends),
    );
    fillLayers({
      ground:
        groundOf({ ...scene, deadEnd: undefined, spread: undefined }, sizes) +
        tilesOf(scene, sizes),
      letters: this.#discs.map(({ markup }) => markup).join("") + crowds,
      head: searches?.loss
        ? lossFrame(centreOf(searches.loss.lost), CELL * Math.max(1, sizes.ends))
        : "",
    });
    byId("dial-frame").innerHTML = "";
    this.legend = this.#legend();
  }

  discs(): readonly Disc[] {
    return this.#discs;
  }

  moveTo(position: number): undefined {
    const now = this.#costAt(Math.floor(position));
    if (now === this.#now) return;
    this.#now = now;
    this.onScroll();
  }

  /** Only the cells in view are drawn in detail, since a large grid has a million states. */
  onScroll(): void {
    const [scene, searches, now] = [this.#scene, this.#searches, this.#now];
    if (!searches || now === undefined) return;
    // A new pip stands out better if its cell does not take the same colour.
    const standings = Array.from(scene.puzzle.cells, (_, at) => {
      const standing = standingAt(searches, at, now);
      return this.#pips && standing === "new" ? "old" : standing;
    });
    const tints = STANDINGS.map((standing) => {
      const d = area(scene, (cell) => standings[indexAt(scene, cell)] === standing);
      return tag("path", { class: `tint ${standing}${this.#isDetailed ? "" : " bare"}`, d });
    });
    const { answer, route } = searches.partial ?? searches.full;
    const width = Math.max(12, 5 / this.#inPixels(1));
    const found = lineThrough("found", route, width);
    const best = searches.loss ? lineThrough("best", scene.steps, width / 2.5) : "";
    const seams = this.#isDetailed ? tag("path", { class: "seams", d: gridLines(scene) }) : "";
    const isFound = answer !== null && answer <= now;
    const hazard = scene.spread?.hazard ? hazardAt(scene, scene.spread, this.#sizes, now) : "";
    byId("lines").innerHTML = tints.join("") + hazard + seams + (isFound ? found : "") + best;
    byId("signs").innerHTML = this.#isDetailed ? this.#details(searches, now) : "";
  }

  #details(searches: Searches, now: number): string {
    const scene = this.#scene;
    const { top, bottom, left, right } = this.#viewport.cellsInView();
    const outlines = { new: "", old: "", lost: "" };
    const longest = Math.max(1, ...(this.#pips ?? []).map((pip) => pip.label.length));
    const labelScale = Math.min(1.3, 2.6 / longest);
    let [walls, texts] = ["", ""];
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const cell = { row, col };
        const states = statesAt(searches, indexAt(scene, cell), now);
        if (states.length === 0) continue;
        const { x, y } = centreOf(cell);
        // The cell's colour covers what it is, so a wall gets a frame, and a shape a small copy.
        const { shape: id, solid } = scene.kindAt(cell);
        if (solid) walls += `M${x - 28} ${y - 28}h56v56h-56z`;
        // Every copy keeps to the left, or two digits side by side would read as one number.
        if (id) texts += shape(id, { x: x - 20, y: y + (scene.lettersAt(cell) ? 18 : -20) }, 0.6);
        if (!this.#pips) {
          texts += counts({ x, y }, states);
          continue;
        }
        for (const { variant, standing } of states) {
          const pip = this.#pips[variant]!;
          const at = { x: x + pip.x, y: y + pip.y };
          outlines[standing] += `M${spelled(at)}${pip.outline}`;
          const size = pip.radius * labelScale;
          if (!pip.label || this.#inPixels(size) < LEAST_LABEL) continue;
          texts += label(`value ${standing}`, at, size, pip.label);
        }
      }
    }
    const frames = tag("path", { class: "frame", d: walls, "stroke-width": 5 });
    const pips = STANDINGS.map((each) => tag("path", { class: `pip ${each}`, d: outlines[each] }));
    return tag("g", { class: "passed" }, frames + pips.join("") + texts);
  }

  #legend(): LegendEntry[] {
    const square = { x: -28, y: -28, width: 56, height: 56, rx: 8 };
    const entries = STANDINGS.filter((each) => each !== "lost" || this.#searches?.partial).map(
      (standing): LegendEntry => {
        const hasStates = this.#scene.fields.all.length > 0;
        const text = (hasStates ? MEANINGS : CELL_MEANINGS)[standing];
        if (this.#pips) {
          return { icon: tag("path", { class: `pip ${standing}`, d: `M0 0${disc(22)}` }), text };
        }
        const tint = `tint ${standing}${this.#isDetailed ? "" : " bare"}`;
        return {
          icon: tag("rect", { class: tint, ...square }),
          text: hasStates ? { en: `cell with ${text.en}s`, ko: `${text.ko}가 있는 칸` } : text,
        };
      },
    );
    const { spread, theme } = this.#scene;
    const { routeName } = theme;
    const line = (kind: string, width: number): string =>
      tag("path", { class: `route ${kind}`, d: "M-20 0H20", "stroke-width": width });
    const found = { icon: line("found", 18), text: { en: `${routeName} found`, ko: "찾은 경로" } };
    const loss = [
      { icon: line("best", 8), text: { en: `best ${routeName}`, ko: "최적 경로" } },
      {
        icon: lossFrame(ORIGIN, 48),
        text: { en: `where the best ${routeName} is lost`, ko: "최적 경로를 놓치는 곳" },
      },
    ];
    return [
      ...entries,
      ...(spread?.hazard ? spreadLegend(this.#scene, spread, this.#sizes) : []),
      ...(this.#pips ? this.#pipKey() : this.#countKey()),
      ...(isWholeSearch(this.#scene) ? [] : [found]),
      ...(this.#searches?.loss ? loss : []),
    ];
  }

  #countKey(): LegendEntry[] {
    if (!this.#isDetailed) return [];
    const held = {
      icon: label("count old", ORIGIN, 48, "n"),
      text: { en: "states in the cell", ko: "칸의 상태 수" },
    };
    const missing = {
      icon: label("count lost", ORIGIN, 48, "−n"),
      text: { en: "states missing", ko: "놓친 상태 수" },
    };
    return this.#searches?.partial ? [held, missing] : [held];
  }

  /** What a pip's place in its cell, or its number, stands for. */
  #pipKey(): LegendEntry[] {
    const { fields, theme, words } = this.#scene;
    const { down, across } = arrangementOf(fields)!;
    if (!down) return [];
    const pips = this.#pips!;
    const outlines = pips.map((pip) => `M${spelled(pip)}${pip.outline}`);
    const icon = tag("path", { class: "pip old", d: outlines.join("") });
    const [rows, columns] = [down, across ?? down].map(({ name }) => words.field(name));
    const text = across
      ? {
          en: `a row for each ${rows} and a column for each ${columns}, as in the table`,
          ko: `표와 같이 행은 ${rows} 값, 열은 ${columns} 값`,
        }
      : { en: `a place for each value of ${rows}`, ko: `${rows} 값마다 한 자리` };
    const numbered = pips.flatMap((pip, value) => {
      if (!pip.label || pip.label === theme.value(down.name, value)) return [];
      const drawn = tag("path", { class: "pip old", d: `M0 0${disc(26)}` });
      return {
        icon: drawn + label("value old", ORIGIN, 36, pip.label),
        text: verbatim(theme.value(down.name, value)),
      };
    });
    return [{ icon, text }, ...numbered];
  }

  #inPixels(units: number): number {
    return (units * this.#viewport.cell) / CELL;
  }
}

function cornerOf({ row, col }: Cell): Point {
  return { x: col * CELL + 6, y: row * CELL + 6 };
}

function label(kind: string, { x, y }: Point, size: number, text: string): string {
  return tag("text", { class: kind, x, y: y + 0.35 * size, "font-size": size }, escaped(text));
}

/** How many states a cell has, and below that how many it misses. */
function counts({ x, y }: Point, states: readonly CellState[]): string {
  const missing = states.filter(({ standing }) => standing === "lost").length;
  const kind = states.some(({ standing }) => standing === "new") ? "new" : "old";
  const count = (of: Standing, text: string, down: number): string =>
    label(`count ${of}`, { x, y: y + down }, Math.min(down ? 27 : 34, 72 / text.length), text);
  const held = `${states.length - missing}`;
  return missing ? count(kind, held, -13) + count("lost", `−${missing}`, 13) : count(kind, held, 0);
}

function lineThrough(kind: "found" | "best", cells: readonly Cell[], width: number): string {
  const d = `M${cells.map((cell) => spelled(centreOf(cell))).join("L")}`;
  return tag("path", { class: `route ${kind}`, d, "stroke-width": width });
}

function lossFrame({ x, y }: Point, side: number): string {
  const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  return tag("rect", { class: "loss", ...square, rx: side / 8 });
}
