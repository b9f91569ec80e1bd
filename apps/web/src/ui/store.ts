// What the learner has done, in the browser's local storage. Each item has a key of its own, so
// that two tabs never write over each other's other work.
import type { Language } from "@gridwalk/problem";
import { useEffect, useReducer } from "preact/hooks";
import type { ProgramLanguage } from "../judge/result.js";

/** A change to `Items` needs a new version, and code that carries the old items over. */
const PREFIX = "gridwalk:1:";

/** A draft that was put aside for an example or a file, and the name of what took its place. */
export interface Replaced {
  readonly text: string;
  readonly by: string;
}

interface Items {
  language: Language;
  scheme: "light" | "dark";
  "program-language": ProgramLanguage;
  [key: `program-language:${string}`]: ProgramLanguage;
  [key: `draft:${string}`]: string;
  [key: `replaced:${string}`]: readonly Replaced[];
  [key: `input:${string}`]: string;
  [key: `counterexample:${string}`]: string;
  [key: `status:${string}`]: "tried" | "solved";
}

/** What the storage would not take. It lasts as long as the page. */
const unsaved = new Map<string, unknown>();
const listeners = new Set<() => void>();

function changed(): void {
  for (const listener of listeners) listener();
}

export function read<Key extends keyof Items>(key: Key): Items[Key] | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as Items[Key];
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function write<Key extends keyof Items>(key: Key, value: Items[Key] | undefined): void {
  unsaved.set(key, value);
  // There may be room by now for what was refused before.
  for (const [each, item] of unsaved) {
    try {
      if (item === undefined) localStorage.removeItem(PREFIX + each);
      else localStorage.setItem(PREFIX + each, JSON.stringify(item));
      unsaved.delete(each);
    } catch {}
  }
  changed();
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Draws the component again after any change, in this tab or another. */
export function useStore(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    redraw();
    return () => void listeners.delete(redraw);
  }, []);
}

addEventListener("storage", changed);
addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((key) => key.startsWith("draft:"))) event.preventDefault();
});
