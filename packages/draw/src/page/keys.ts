import type { Player } from "./player.js";

/**
 * The keys that an element with the focus has its own use for. A list and the choice of view can
 * do with ↑ and ↓, which leaves the other keys to the player. An open list sends the page no keys.
 */
const OWN_KEYS: readonly [selector: string, keys: RegExp][] = [
  ["button", /^ $/],
  ["select", /^Arrow(Up|Down)/],
  ["input:not([name=view])", /^(Arrow|Home|End)/],
  ["input[type=number]", /^[\d+-]/],
  ["textarea", /^/],
];

export interface Actions {
  zoom(steps: number): void;
  undo?(): void;
  redo?(): void;
  switchView?(): void;
}

/** The keys that work anywhere on the page. assets/page.html lists them for the reader. */
export function bindKeys(player: Player, { zoom, undo, redo, switchView }: Actions): void {
  const plain: Record<string, (() => void) | undefined> = {
    " ": () => player.toggle(),
    p: () => player.toggle(),
    arrowleft: () => player.stepBy(-1),
    ",": () => player.stepBy(-1),
    arrowright: () => player.stepBy(1),
    ".": () => player.stepBy(1),
    home: () => player.jumpTo(0),
    end: () => player.jumpTo(player.last),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    i: () => zoom(1),
    o: () => zoom(-1),
    u: undo,
    v: switchView,
  };
  for (let tenth = 0; tenth < 10; tenth++) {
    plain[tenth] = () => player.jumpTo(Math.round((player.last * tenth) / 10));
  }
  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    if (ctrlKey || metaKey) {
      if (letterOf(event) === "z") return shiftKey ? redo : undo;
      return ctrlKey && letterOf(event) === "y" ? redo : undefined;
    }
    const isTaken = OWN_KEYS.some(
      ([selector, keys]) => target instanceof Element && target.matches(selector) && keys.test(key),
    );
    return isTaken ? undefined : plain[letterOf(event)];
  };
  document.addEventListener("keydown", (event) => {
    const action = event.defaultPrevented || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  releaseFocus();
}

/** A control that was clicked would keep the focus, and with it Space or the arrows. */
function releaseFocus(): void {
  let usesPointer = false;
  document.addEventListener("pointerdown", () => {
    usesPointer = true;
  });
  document.addEventListener("keydown", () => {
    usesPointer = false;
  });
  const release = (type: string, selector: string): void =>
    document.addEventListener(type, ({ target }) => {
      if (usesPointer && target instanceof Element) target.closest<HTMLElement>(selector)?.blur();
    });
  release("click", "button, input[type=radio]");
  release("change", "select");
}

/** A keyboard set to another script, such as Korean, gives its own letters for the same keys. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}
