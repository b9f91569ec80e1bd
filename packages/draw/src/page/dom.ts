import { Failure } from "@gridwalk/problem";
import { say } from "./language.js";

/** An element of assets/page.html. */
export function byId<E extends Element = HTMLElement>(id: string): E {
  return document.querySelector<E>(`#${id}`)!;
}

/** A cell's worth of drawing, as a small picture beside some words. */
export function icon(drawing: string): string {
  return `<svg class="icon" viewBox="-30 -30 60 60" aria-hidden="true">${drawing}</svg>`;
}

/**
 * Switches a button on or off. One that is truly disabled would drop the keyboard's focus, so it
 * stays live, and its action must do nothing when it has nothing to do.
 */
export function setAvailable(id: string, available: boolean): void {
  byId(id).ariaDisabled = `${!available}`;
}

/** A new element. Strings in it stay text. */
export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/** Makes a change, and scrolls so that an element stays under the pointer while panels resize. */
export function holdingStill(id: string, change: () => void): void {
  const topOf = (): number => byId(id).getBoundingClientRect().top;
  const reachDown = (bottom: number): void => {
    // A browser never scrolls past the page's end, so that must not come nearer.
    document.body.style.minHeight = `${bottom + innerHeight}px`;
  };
  const before = topOf();
  reachDown(scrollY);
  change();
  const moved = topOf() - before;
  const wanted = scrollY + moved;
  reachDown(wanted);
  if (moved !== 0) scrollTo(scrollX, wanted);
}

export function messageOf(error: unknown): string {
  if (error instanceof Failure) return say(error.words);
  return error instanceof Error ? error.message : String(error);
}
