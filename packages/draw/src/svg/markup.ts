import type { Cell } from "@gridwalk/grid-core";
import type { Translated } from "@gridwalk/problem";

/** A cell's side in the drawing's units, which all shapes are drawn to. */
export const CELL = 60;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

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

/** A shape, moved to a point, and perhaps scaled and turned clockwise. */
export function shape(id: string, at: Point = ORIGIN, scale = 1, degrees = 0): string {
  return tag("use", { href: `#${id}`, transform: transformOf(at, scale, degrees) });
}

export function placed(at: Point, scale: number, content: string): string {
  return tag("g", { transform: transformOf(at, scale, 0) }, content);
}

export function transformOf({ x, y }: Point, scale: number, degrees: number): string {
  const scaling = scale === 1 ? "" : ` scale(${Number(scale.toPrecision(6))})`;
  return `translate(${rounded(x)} ${rounded(y)})${scaling}${degrees ? ` rotate(${degrees})` : ""}`;
}

/** `icon` is a cell's worth of drawing around the origin. */
export interface LegendEntry {
  readonly icon: string;
  readonly text: Translated;
}
