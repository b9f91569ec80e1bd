import type { Cell } from "@gridwalk/grid-core";

/** A cell's side in the drawing's units, which all art is drawn to. */
export const CELL = 60;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOf({ row, col }: Cell): Point {
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Text as XML and HTML take it. XML has no way at all to write the last few characters. */
export function escaped(text: string): string {
  return text
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\p{Cs}\p{Cc}\ufffe\uffff]/gu, "\ufffd");
}

type Attributes = Readonly<Record<string, string | number>>;

/** An element. Its content is markup, so any text in it must be escaped already. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${pairs.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

export function art(id: string, { x, y }: Point): string {
  return tag("use", { href: `#${id}`, x, y });
}

export function placed({ x, y }: Point, scale: number, content: string): string {
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${+scale.toPrecision(6)})`;
  return tag("g", { transform }, content);
}
