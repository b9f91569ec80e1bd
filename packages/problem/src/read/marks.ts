import { InputError } from "@gridwalk/grid-core";
import type { Position } from "../failure.js";
import type { Layout, PlaceRule } from "../layout.js";
import type { Marked } from "../marked.js";
import { rangeInKorean, rangeInWords } from "../words.js";
import { glyphsOf } from "./assemble.js";
import { korean } from "./korean.js";

export type GlyphRule = Extract<PlaceRule, { by: "glyph" }>;

/** Each place becomes an object, so a huge grid of nothing else would take gigabytes. */
const MOST_PLACES = 1_000_000;

/** The characters that mark a place. A small letter may stand in for a capital that must be there. */
export function spellingsOf(layout: Layout): Map<string, GlyphRule> {
  const spellings = new Map<string, GlyphRule>();
  for (const rule of layout.places) {
    if (rule.by !== "glyph") continue;
    spellings.set(rule.glyph, rule);
    const small = rule.glyph.toLowerCase();
    const isFree = layout.othersAreFloor && !glyphsOf(layout).includes(small);
    if (isFree && rule.count[0] > 0) spellings.set(small, rule);
  }
  return spellings;
}

interface Found {
  readonly rule: GlyphRule;
  readonly indices: number[];
  readonly first: Position;
  /** The error for the first one too many. None is kept from there on. */
  surplus?: InputError;
}

/** The places that one grid's characters mark, as they are read. */
export class Marks {
  readonly #layout: Layout;
  readonly #gridName: string;
  readonly #found = new Map<string, Found>();
  /** No legal input has more places of one name. */
  readonly #most: number;

  constructor(layout: Layout, gridName: string) {
    this.#layout = layout;
    this.#gridName = gridName;
    this.#most = Math.max(MOST_PLACES, layout.rows[1] * layout.cols[1] * (layout.layers?.[1] ?? 1));
  }

  /** Throws at the first surplus, unless that is a small letter, which may yet be only floor. */
  note(rule: GlyphRule, char: string, index: number, line: number, column: number): void {
    let found = this.#found.get(char);
    if (!found) {
      found = { rule, indices: [], first: { line, column } };
      this.#found.set(char, found);
    }
    if (found.indices.length < Math.min(rule.count[1], this.#most)) {
      found.indices.push(index);
      return;
    }
    found.surplus ??= this.#tooMany(rule, char, { line, column });
    if (char === rule.glyph) throw found.surplus;
  }

  marked(firstLine: number): Marked {
    const rules = this.#layout.places.filter((rule) => rule.by === "glyph");
    const lists = rules.map((rule): [string, number[]] => {
      const small = rule.glyph.toLowerCase();
      const standsIn = !this.#found.has(rule.glyph) && this.#found.get(small)?.rule === rule;
      const char = standsIn ? small : rule.glyph;
      const {
        indices = [],
        first = { line: firstLine, column: 1 },
        surplus,
      } = this.#found.get(char) ?? {};
      if (surplus) throw surplus;
      if (indices.length >= rule.count[0]) return [rule.name, indices];
      const message = `${this.#gridName} has ${indices.length} of "${char}"`;
      const values = korean(
        `격자에 "${char}" 칸이 ${indices.length}개 있습니다`,
        `${rangeInKorean(rule.count, "개")} 있어야 합니다`,
      );
      throw new InputError(
        "missing-end",
        message,
        first,
        `expected ${rangeInWords(rule.count)}`,
        values,
      );
    });
    return new Map(lists);
  }

  #tooMany({ count }: GlyphRule, char: string, position: Position): InputError {
    const message = `${this.#gridName} has too many of "${char}"`;
    const values = korean(
      `격자에 "${char}" 칸이 너무 많습니다`,
      `${Math.min(count[1], this.#most)}개까지만 있을 수 있습니다`,
    );
    return count[1] > this.#most
      ? new InputError(
          "too-large",
          message,
          position,
          `expected no more than ${this.#most}`,
          values,
        )
      : new InputError("extra-end", message, position, `expected ${rangeInWords(count)}`, values);
  }
}
