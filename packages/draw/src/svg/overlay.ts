import type { Cell } from "@gridwalk/grid-core";
import { cellName, indexAt, sameCell } from "@gridwalk/problem";
import type { Hue } from "../pieces.js";
import type { Scene } from "../scene.js";
import { CellSpace } from "./cell-space.js";
import { lonePlaces } from "./crowds.js";
import { centreOf, type Point, placed, shape, tag } from "./markup.js";
import {
  arrows,
  badges,
  costs,
  dotted,
  jumps,
  LETTER_RADIUS,
  LINE_WIDTH,
  letterDisc,
  rests,
  type Sign,
  type Trail,
} from "./signs.js";
import type { Sizes } from "./sizes.js";
import { tracksOf } from "./track.js";

/** The disc with the letters of the places on one cell. */
export interface Disc extends Point {
  readonly cell: Cell;
  readonly radius: number;
  readonly markup: string;
}

/** All that is drawn over the ground, from the bottom up. The signs are in the order of steps. */
export interface Overlay {
  readonly tiles: string;
  readonly trails: readonly Trail[];
  /** The labels of the cells that the line runs over. */
  readonly labels: readonly { readonly cell: Cell; readonly markup: string }[];
  readonly signs: readonly Sign[];
  readonly discs: readonly Disc[];
}

const MOST_MARKED_STEPS = 5000;
const SHAPE_RADIUS = 19;

const OTHER_LANE = 15;

export function overlayOf(scene: Scene, sizes: Sizes): Overlay {
  const { pieces, kindAt } = scene;
  const spaceIn = cellSpaces();
  const routes = pieces.map(({ visits }) => visits);
  const trails = tracksOf(scene, routes, sizes.badges).map(
    (track, index): Trail => ({ ...pieces[index]!, ...track, scene, sizes, spaceIn }),
  );
  const places = distinctCells(scene, lonePlaces(scene));
  const passed = distinctCells(
    scene,
    routes.flatMap((visits) =>
      visits.filter((cell) => kindAt(cell).solid || kindAt(cell).labelled),
    ),
  );
  const breaches = passed.filter((cell) => kindAt(cell).solid);
  const discs = discsOf(trails[0]!, places);
  const signs = [
    ...trails.flatMap((trail) => [...arrows(trail), ...jumps(trail)]),
    ...(hasMarks(scene) ? details(trails) : []),
  ];
  return {
    tiles: tilesOf(scene, sizes, breaches),
    trails,
    signs: signs.sort((a, b) => a.step - b.step),
    labels: passed
      .filter((cell) => !kindAt(cell).solid)
      .map((cell) => ({ cell, markup: shape(kindAt(cell).shape!, centreOf(cell)) })),
    discs,
  };
}

/** What lies under the line: a pad for each place, each gap in a wall, and the highlighted cells. */
export function tilesOf(scene: Scene, sizes: Sizes, breaches: readonly Cell[] = []): string {
  const shapes = (id: string, cells: readonly Cell[]): string =>
    cells.map((cell) => shape(id, centreOf(cell))).join("");
  const pads = shapes("pad", distinctCells(scene, lonePlaces(scene)));
  const tiles = pads + shapes("breach", breaches) + shapes("marked", scene.highlighted);
  // It runs beside the middles of the cells, which are the best route's.
  const stops = scene.otherRoute
    .map(centreOf)
    .map(({ x, y }) => `${x + OTHER_LANE} ${y + OTHER_LANE}`);
  const other = stops.length > 1 ? dotted("red", `M${stops.join("L")}`, sizes.line) : "";
  return tag("g", { "stroke-width": 2 * sizes.badges }, tiles) + other;
}

export function discAt(scene: Scene, { row, col }: Cell, at: Point, size: number): Disc {
  const cell = { row, col };
  const markup = placed(at, size, letterDisc(scene.lettersAt(cell), hueAt(scene, cell)));
  return { ...at, cell, radius: LETTER_RADIUS * size, markup };
}

/** Whether the route has badges and costs. Many thousands would take a browser seconds to draw. */
export function hasMarks({ steps }: Scene): boolean {
  return steps.length - 1 <= MOST_MARKED_STEPS;
}

/** Where there are several pieces, each one's place has its colour. */
export function hueAt({ pieces, places, puzzle }: Scene, cell: Cell): Hue | undefined {
  if (pieces.length === 1) return undefined;
  const place = puzzle.places[places.findIndex((each) => sameCell(each, cell))];
  return pieces.find(({ id, visits: [start] }) =>
    start ? sameCell(start, cell) : id === place?.name,
  )?.hue;
}

function details(trails: readonly Trail[]): Sign[] {
  const { scene, sizes, spaceIn } = trails[0]!;
  for (const { visits, stops } of trails) {
    for (const visit of visits) {
      const space = spaceIn(visit);
      if (scene.kindAt(visit).shape) space.take(SHAPE_RADIUS, centreOf(visit));
      for (let step = visit.first - 1; step <= visit.last; step++) {
        const [from, to] = [stops[step] ?? stops[0]!, stops[step + 1] ?? stops[step]!];
        const ends = to.via ? [from, to] : [];
        for (const end of ends) space.take((LINE_WIDTH * sizes.line) / 2, end, to.via);
        if (!to.via) space.take((LINE_WIDTH * sizes.line) / 2, from, to);
      }
    }
  }
  // Each of these keeps clear of those before it.
  return [
    ...trails.flatMap(rests),
    ...badges(trails[0]!, "on"),
    ...(sizes.showsCosts ? trails.flatMap(costs) : []),
    ...badges(trails[0]!, "beside"),
  ];
}

function cellSpaces(): (cell: Cell) => CellSpace {
  const spaces = new Map<string, CellSpace>();
  return (cell) => {
    const space = spaces.get(cellName(cell)) ?? new CellSpace(cell);
    spaces.set(cellName(cell), space);
    return space;
  };
}

function distinctCells(scene: Scene, cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [indexAt(scene, cell), cell])).values()];
}

/** Each is in the middle of its cell, unless that would hide a label or badge which is large enough to read. */
function discsOf({ scene, sizes, spaceIn }: Trail, cells: readonly Cell[]): Disc[] {
  const { theme, steps, lettersAt } = scene;
  const covering = steps.filter(
    (step, index) =>
      lettersAt(step) && theme.badgesAt(steps, index).some((badge) => badge.shape && !badge.aside),
  );
  return cells.map((cell) => {
    const { x, y } = centreOf(cell);
    const isAside =
      sizes.ends < 2 &&
      (scene.kindAt(cell).labelled || covering.some((step) => sameCell(step, cell)));
    const disc = isAside
      ? discAt(scene, cell, { x: x - 24, y: y - 24 }, 0.7 * sizes.ends)
      : discAt(scene, cell, { x, y }, sizes.ends);
    spaceIn(cell).take(disc.radius, disc);
    return disc;
  });
}
