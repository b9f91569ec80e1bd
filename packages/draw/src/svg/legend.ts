import { runsOf, type Translated, verbatim } from "@gridwalk/problem";
import { distinctPlaces, isPlain, leapOf, legendOf, type Scene } from "../scene.js";
import { anyCost, unitOf } from "../words.js";
import { REACH_FILL, swatchOf } from "./ground.js";
import { type LegendEntry, ORIGIN, placed, shape, tag } from "./markup.js";
import { hasMarks, hueAt } from "./overlay.js";
import { arrowhead, costLabel, dotted, letterDisc, line, restDot } from "./signs.js";
import type { Sizes } from "./sizes.js";
import { spreadLegend } from "./spread.js";

/** What the places and the cells mean, for those that the grid has. */
export function groundLegend(scene: Scene): LegendEntry[] {
  const places = distinctPlaces(scene).map((place) => ({
    icon: placed(ORIGIN, 1.5, letterDisc(place.letter, hueAt(scene, place))),
    text: verbatim(legendOf(place)),
  }));
  const shown = scene.kinds.filter((kind) => !isPlain(kind));
  const kinds = runsOf(shown, (a, b) => a.name === b.name).map(([kind, ...more]) => {
    const glyphs = [kind!, ...more].map(({ symbol }) => symbol).join(" ");
    const isSeveral = kind!.labelled && more.length > 0;
    return {
      icon: swatchOf(kind),
      text: verbatim(isSeveral ? `${kind!.name} (${glyphs})` : kind!.name),
    };
  });
  const highlighted =
    scene.highlighted.length > 0
      ? [{ icon: tile("marked"), text: { en: "highlighted cell", ko: "표시한 칸" } }]
      : [];
  const other =
    scene.otherRoute.length > 1
      ? [
          {
            icon: placed(ORIGIN, 2, dotted("red", "M-13 0H14", 1)),
            text: { en: "other route", ko: "다른 경로" },
          },
        ]
      : [];
  return [...places, ...kinds, ...highlighted, ...other];
}

/** What the route's signs mean, for those that it uses. */
export function routeLegend(scene: Scene, sizes: Sizes): LegendEntry[] {
  const { theme, steps, pieces, deadEnd, kindAt } = scene;
  const { spread } = scene;
  const entries: LegendEntry[] = spread ? spreadLegend(scene, spread, sizes) : [];
  if (spread && !spread.hazard) return entries;
  if (deadEnd)
    return [
      ...entries,
      { icon: swatchOf(undefined, REACH_FILL), text: { en: "within reach", ko: "도달 가능" } },
    ];
  const add = (text: Translated, size: number, icon: string): void => {
    if (entries.at(-1)?.text.en !== text.en)
      entries.push({ icon: placed(ORIGIN, size, icon), text });
  };
  for (const { name, hue, visits } of pieces) {
    if (visits.slice(0, -1).every(({ landing }) => landing)) continue;
    const text =
      pieces.length > 1
        ? { en: `${theme.routeName} of ${name}`, ko: `${name}의 경로` }
        : { en: theme.routeName, ko: "경로" };
    add(text, 2, line(hue, "M-14 0H14", 1) + arrowhead(hue, ORIGIN, 1, 90));
  }
  const { hue } = pieces[0]!;
  const visits = pieces.flatMap((piece) => piece.visits);
  if (visits.some(({ landing }) => landing))
    add(leapOf(scene) ?? { en: "jump", ko: "점프" }, 2, dotted(hue, "M-13 7Q0-19 13 7", 1));
  const breach = visits.find((cell) => kindAt(cell).solid);
  if (breach) {
    const kind = kindAt(breach);
    add(
      { en: `${kind.name} on the ${theme.routeName}`, ko: `경로 위의 ${kind.name}` },
      1,
      swatchOf(kind) + tile("breach"),
    );
  }
  if (!hasMarks(scene)) return entries;
  if (pieces.some(({ slides }) => slides))
    add({ en: "a move ends", ko: "이동이 끝나는 칸" }, 2, restDot(hue, ORIGIN, 1));
  if (sizes.showsCosts && steps.at(-1)?.cost)
    add(
      { en: `${unitOf(scene.words)} so far`, ko: `지금까지 ${anyCost(scene.words)}` },
      2.6,
      costLabel("n"),
    );
  const used = new Set(steps.flatMap((_, index) => theme.badgesAt(steps, index)));
  for (const badge of theme.badges.filter((each) => each.shape && used.has(each))) {
    add(badge.meaning, badge.fillsCell ? 1.3 : 2.7, shape(badge.shape!));
  }
  return entries;
}

function tile(id: string): string {
  return tag("g", { "stroke-width": 3 }, shape(id));
}
