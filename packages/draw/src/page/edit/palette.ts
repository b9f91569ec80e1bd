import { capitalised, type Layout } from "@gridwalk/problem";
import type { KindStyle } from "../../art.js";
import type { Scene } from "../../scene.js";
import { swatchOf } from "../../svg/ground.js";
import { escaped, ORIGIN, placed } from "../../svg/markup.js";
import { hueAt } from "../../svg/overlay.js";
import { letterDisc } from "../../svg/signs.js";
import { byId, icon } from "../dom.js";
import { say } from "../language.js";

/** What a press on a cell does. `nth` counts among the places of that name. */
export type Tool =
  | { readonly does: "paint"; readonly kind: number }
  | { readonly does: "move"; readonly name: string; readonly nth: number }
  | { readonly does: "add"; readonly name: string };

interface Button {
  readonly tool: Tool;
  readonly drawing: string;
  readonly name: string;
  readonly gloss: string;
  /** Whether the drawing says enough, so that a long row of such buttons stays short. */
  readonly isBare?: boolean;
}

/** Offers a tool for each kind of cell and each place. Gives a way to ask which is chosen. */
export function bindPalette(layout: Layout, scene: Scene): () => Tool | undefined {
  const buttons = [...kindButtons(layout, scene), ...placeButtons(layout, scene)];
  const tools = byId("tools");
  tools.insertAdjacentHTML("beforeend", buttons.map(markupOf).join(""));
  const chosen = (): Tool | undefined =>
    buttons[Number(tools.querySelector<HTMLInputElement>(":checked")!.value)]?.tool;
  tools.onchange = () => byId("board").classList.toggle("editing", chosen() !== undefined);
  return chosen;
}

function kindButtons({ kinds, hasGrid }: Layout, { theme }: Scene): Button[] {
  if (!hasGrid) return [];
  return kinds.map(({ glyph, name }, kind) => {
    const style = theme.kinds[glyph]!;
    const isShared = kinds.some((other) => other.name === name && other.glyph !== glyph);
    return {
      tool: { does: "paint", kind },
      drawing: swatchOf(style),
      ...labelOf(style, (word) => (isShared ? `${word} ${glyph}` : word)),
      isBare: isShared && style.labelled === true,
    };
  });
}

function placeButtons(layout: Layout, scene: Scene): Button[] {
  return layout.places.flatMap(({ name, by, count: [least, most] }): Button[] => {
    if (by === "corner") return [];
    if (least < most) {
      const style = scene.theme.place({ name, row: 0, col: 0 }, -1);
      const drawing = placed(ORIGIN, 1.6, letterDisc(style.letter));
      return [
        {
          tool: { does: "add", name },
          drawing,
          ...labelOf(style, (word) => say({ en: `add ${word}`, ko: `${word} 추가` })),
        },
      ];
    }
    const places = scene.places.filter((_, index) => scene.puzzle.places[index]!.name === name);
    return places.map((place, nth) => {
      const isShared = places.some((other) => other !== place && other.name === place.name);
      return {
        tool: { does: "move", name, nth },
        drawing: placed(ORIGIN, 1.6, letterDisc(place.letter, hueAt(scene, place))),
        ...labelOf(place, (word) => (isShared ? `${word} ${nth + 1}` : word)),
      };
    });
  });
}

/** Scripts find a tool by its English label, so that stays, and the problem's own word follows it. */
function labelOf(
  { name, id = name }: Pick<KindStyle, "name" | "id">,
  phrase: (word: string) => string,
): Pick<Button, "name" | "gloss"> {
  const gloss = id.startsWith(name) ? "" : name.replace(`${id} `, "");
  return say({ en: { name: phrase(id), gloss }, ko: { name: phrase(name), gloss: "" } });
}

function markupOf({ drawing, name, gloss, isBare }: Button, index: number): string {
  const label = escaped(capitalised(name));
  const input = `<input type="radio" name="tool" value="${index}" aria-label="${label}" title="${label}">`;
  const words = label + (gloss && `<small>${escaped(gloss)}</small>`);
  return `<label>${input}${icon(drawing)}${isBare ? "" : words}</label>`;
}
