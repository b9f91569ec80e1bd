import { type Nouns, type Translated, withParticle } from "./language.js";
import type { Layout, PlaceRule, Slot } from "./layout.js";
import { numberInWords, slotInWords, slotsOf } from "./read/assemble.js";
import { listed, rangeInKorean, rangeInWords } from "./words.js";

/** The input's format and limits, in plain text. */
export interface InputDescription {
  /** How the cases are arranged. It leads into `lines`. */
  readonly opening: string;
  /** What each line of a case holds, in order. */
  readonly lines: readonly string[];
  /** What else is true of every case, a sentence each. */
  readonly promises: readonly string[];
}

/** It comes from the layout, so it is always true. */
export function describeInput(layout: Layout, words: Nouns): InputDescription {
  const promises = layout.places.map((rule) => describePlace(layout, rule, words));
  if (layout.walled) {
    const wall = words.cell("wall");
    promises.push({
      en: `The border of the grid is all ${wall}.`,
      ko: `격자의 테두리는 모두 ${wall}입니다.`,
    });
  }
  if (layout.alwaysRoute) {
    promises.push({ en: "There is always a route.", ko: "경로가 있는 입력만 주어집니다." });
  }
  const describe = (slots: readonly Slot[]): Translated => describeLine(layout, slots, words);
  const grid = layout.hasGrid ? [describeGrid(layout, words)] : [];
  const lines = [...layout.before.map(describe), ...grid, ...layout.after.map(describe)];
  const text = (each: Translated): string => each[words.language];
  return {
    opening: text(describeCases(layout)),
    lines: lines.map(text),
    promises: promises.map(text),
  };
}

function describeCases({ cases, counted, until }: Layout): Translated {
  if (counted) {
    return {
      en: `The first line is the number of cases (${rangeInWords(cases)}). Each has:`,
      ko: `첫 줄에 테스트 케이스의 수(${rangeInKorean(cases)})가 주어집니다. 각 케이스는 다음 순서로 주어집니다.`,
    };
  }
  if (until === undefined) {
    return { en: "The input holds one case:", ko: "입력은 다음 순서로 주어집니다." };
  }
  return {
    en: `The input holds one or more cases, and then the line "${until}". Each case has:`,
    ko: `테스트 케이스가 하나 이상 이어지고, 마지막 줄에 ${withParticle(`"${until}"`, "이")} 주어집니다. 각 케이스는 다음 순서로 주어집니다.`,
  };
}

function describeLine({ bounds }: Layout, slots: readonly Slot[], words: Nouns): Translated {
  const items = slots.map((slot): Translated => {
    const name = slotInWords(slot, words);
    if ("place" in slot) return { en: name, ko: name };
    const further = bounds
      .filter((bound) => bound.name === slot.name)
      .map(({ end, other }) => [end, numberInWords(other, words)]);
    const en = further.map(([end, other]) => `, and at ${end} ${other}`).join("");
    const ko = further
      .map(([end, other]) => `, ${other} ${end === "most" ? "이하" : "이상"}`)
      .join("");
    return {
      en: `${name} (${rangeInWords(slot.range)}${en})`,
      ko: `${name}(${rangeInKorean(slot.range)}${ko})`,
    };
  });
  return {
    en: `a line with ${listed(items.map(({ en }) => en))}`,
    ko: `한 줄에 ${items.map(({ ko }) => ko).join(", ")}`,
  };
}

function describeGrid(layout: Layout, words: Nouns): Translated {
  const glyphs = new Map<string, string[]>();
  for (const { name, glyph } of layout.kinds)
    glyphs.set(name, [...(glyphs.get(name) ?? []), glyph]);
  for (const rule of layout.places) if (rule.by === "glyph") glyphs.set(rule.name, [rule.glyph]);
  const gap = words.language === "ko" ? "" : " ";
  const kinds = [...glyphs].map(
    ([name, each]) => `${each.join(" ")}${gap}(${nounFor(layout, name, words)})`,
  );
  const other = { en: "any other visible character", ko: "그 밖의 보이는 문자" }[words.language];
  if (layout.othersAreFloor) kinds.push(`${other}${gap}(${words.cell("floor")})`);
  const isFixed = slotsOf(layout).every(({ holds }) => holds !== "size");
  const [[rows], [cols], { spaced }] = [layout.rows, layout.cols, layout];
  const count = slotsOf(layout).some(({ name }) => name === "layers")
    ? ""
    : `${layout.layers?.[0]} `;
  const stack = layout.layers
    ? {
        en: `. The ${count}layers follow one another, with ${layout.blankAfterLayer ? "a blank line after each, the last too" : "no blank line between them"}`,
        ko: `. ${count && `${count.trim()}개의 `}층이 차례로 주어지며, ${layout.blankAfterLayer ? "마지막 층을 포함해 각 층 뒤에 빈 줄이 하나씩 있습니다" : "층 사이에 빈 줄은 없습니다"}`,
      }
    : { en: "", ko: "" };
  return {
    en: `the grid${isFixed ? ` of ${rows} rows and ${cols} columns` : ""}, a line for each row, with ${spaced ? "a" : "no"} space between its cells: ${listed(kinds, "or")}${stack.en}`,
    ko: `${isFixed ? `${rows}행 ${cols}열의 ` : ""}격자. 한 줄에 한 행씩, ${spaced ? "칸을 공백으로 구분해서" : "공백 없이"} 주어집니다: ${kinds.join(", ")}${stack.ko}`,
  };
}

function describePlace(layout: Layout, rule: PlaceRule, words: Nouns): Translated {
  const name = words.place(rule.name);
  const subject = withParticle(name, "은");
  const nouns = (names: readonly string[]): string[] =>
    names.map((each) => nounFor(layout, each, words));
  if (rule.by === "glyph") {
    const shared = nouns(rule.on.filter((each) => each !== "floor"));
    const isShared = shared.length > 0;
    return {
      en: `The grid has ${rangeInWords(rule.count)} of ${rule.glyph} (${name}).${isShared ? ` It may be on the ${listed(shared, "or the")}.` : ""}`,
      ko: `${name}의 수는 ${rangeInKorean(rule.count)}입니다.${isShared ? ` ${shared.join(" 또는 ")} 위에 있을 수도 있습니다.` : ""}`,
    };
  }
  const ground = { en: listed(nouns(rule.on), "or"), ko: nouns(rule.on).join(" 또는 ") };
  if (rule.by === "corner") {
    const { bottom, right } = rule;
    const hasChoice = layout.kinds.some((kind) => !rule.on.includes(kind.name));
    return {
      en: `The ${name} is the ${bottom ? "bottom" : "top"} ${right ? "right" : "left"} cell${hasChoice ? `, which is ${ground.en}` : ""}.`,
      ko: `${subject} 맨 ${right ? "오른쪽" : "왼쪽"} ${bottom ? "아래" : "위"} 칸${hasChoice ? `이고, 항상 ${ground.ko}` : ""}입니다.`,
    };
  }
  if (layout.isLine) {
    const points = [0, layout.cols[1] - 1] as const;
    return {
      en: `The ${name} is on a point from ${rangeInWords(points)}.`,
      ko: `${name}의 위치는 ${rangeInKorean(points)}입니다.`,
    };
  }
  const from = slotsOf(layout).flatMap((slot) =>
    "place" in slot && slot.place === rule.name ? [slot.from] : [],
  )[0];
  const en = `row and column count from ${from}, from the top left.`;
  const ko = `행과 열은 맨 왼쪽 위에서 ${from}부터 셉니다.`;
  if (!layout.hasGrid) return { en: `The ${name}'s ${en}`, ko: `${name}의 ${ko}` };
  return {
    en: `The ${name} is on ${ground.en}. Its ${en}`,
    ko: `${subject} 항상 ${ground.ko}입니다. ${ko}`,
  };
}

/** A kind of cell or a place, as `on` names them. */
export function nounFor({ kinds }: Layout, name: string, words: Nouns): string {
  return kinds.some((kind) => kind.name === name) ? words.cell(name) : words.place(name);
}
