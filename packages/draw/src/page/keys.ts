import type { Player } from "./player.js";

/** The keys that an element with the focus has its own use for. */
const OWN_KEYS: readonly [selector: string, keys: RegExp][] = [
  ["button, summary", /^ $/],
  ["select", /^( |Arrow|Home|End|\d)/],
  ["input", /^(Arrow|Home|End)/],
  ["textarea", /^/],
];

export interface Actions {
  zoom(steps: number): void;
  undo(): void;
}

/** The keys that work anywhere on the page. assets/page.html lists them for the reader. */
export function bindKeys(player: Player, { zoom, undo }: Actions): void {
  const actions: Record<string, () => void> = {
    " ": () => player.toggle(),
    p: () => player.toggle(),
    ArrowLeft: () => player.stepBy(-1),
    ",": () => player.stepBy(-1),
    ArrowRight: () => player.stepBy(1),
    ".": () => player.stepBy(1),
    Home: () => player.jumpTo(0),
    End: () => player.jumpTo(player.last),
    "-": () => player.changeSpeed(-1),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    i: () => zoom(1),
    o: () => zoom(-1),
    u: undo,
  };
  for (let tenth = 0; tenth < 10; tenth++) {
    actions[tenth] = () => player.jumpTo(Math.round((player.last * tenth) / 10));
  }
  document.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const action = actions[key] ?? actions[key.toLowerCase()];
    const taken = OWN_KEYS.some(
      ([selector, keys]) => target instanceof Element && target.matches(selector) && keys.test(key),
    );
    if (!action || taken || defaultPrevented || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    action();
  });
}
