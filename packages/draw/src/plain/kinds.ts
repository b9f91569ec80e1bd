import { escapeControls, isFloor, type Layout } from "@gridwalk/problem";
import type { KindStyle, Tint } from "../art.js";
import { escaped, tag } from "../svg/markup.js";
import type { Words } from "../words.js";

/** Each is dark enough for white letters, and light enough to stand out on a dark floor. */
const COLOURS = ["#0f7f8c", "#c2367f", "#3c8527", "#2f6bd8", "#9a6a00", "#8a5a44"];
const TINTS: Tint[] = ["cyan", "yellow", "green"];

/** Plain floor is blank and walls are solid. Any other cell is labelled with its character. */
export function kindStyles(layout: Layout, words: Words): Record<string, KindStyle> {
  const names = labelledNames(layout);
  const entries = layout.kinds.map(({ glyph, name }, kind): [string, KindStyle] => {
    const shown = { id: escapeControls(name), name: words.cell(name), tint: "dim" } as const;
    const label = { symbol: glyph, shape: `kind-${kind}`, labelled: true } as const;
    if (isFloor(layout, kind)) {
      return [glyph, { ...shown, ...(hasSeveralFloors(layout) ? label : { symbol: "·" }) }];
    }
    if (!names.includes(name)) return [glyph, { ...shown, symbol: "▒", solid: true, onRoute: "▓" }];
    const tint = TINTS[names.indexOf(name) % TINTS.length]!;
    return [glyph, { ...shown, ...label, tint }];
  });
  return Object.fromEntries(entries);
}

/**
 * The shapes of the labelled cells. Kinds take turns at being round and square. Within a kind, each
 * character has its own colour, so the keys "abc" match the doors "ABC".
 */
export function kindShapes(layout: Layout): string {
  const names = labelledNames(layout);
  const shapes = layout.kinds.map((kind, index) => {
    const rank = names.indexOf(kind.name);
    const group = (content: string): string => tag("g", { id: `kind-${index}` }, content);
    if (isFloor(layout, index) && hasSeveralFloors(layout)) {
      const label = tag("text", { class: "glyph ground", y: 7 }, escaped(kind.glyph));
      return group(tag("circle", { class: "floor coin", r: 14 }) + label);
    }
    if (rank < 0) return "";
    const alike = layout.kinds.filter(({ name }) => name === kind.name);
    const fill = COLOURS[(alike.length > 1 ? alike.indexOf(kind) : rank) % COLOURS.length]!;
    const chip = tag("rect", {
      x: -17,
      y: -17,
      width: 34,
      height: 34,
      rx: rank % 2 ? 4 : 17,
      fill,
    });
    const label = tag("text", { class: "glyph", y: 7 }, escaped(kind.glyph));
    return group(chip + label);
  });
  return tag("defs", {}, shapes.join(""));
}

/** Floor with several characters, such as tolls, means nothing unless they are shown. */
function hasSeveralFloors(layout: Layout): boolean {
  return layout.kinds.length > 1 && isFloor(layout, 1);
}

function labelledNames(layout: Layout): string[] {
  const { kinds, wall } = layout;
  const blank = [kinds[0]!.name, kinds[wall ?? 0]!.name];
  return [...new Set(kinds.map(({ name }) => name))].filter((name) => !blank.includes(name));
}
