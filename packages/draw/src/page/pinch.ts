import type { Point } from "../svg/markup.js";
import type { Board } from "./board.js";
import { byId } from "./dom.js";
import type { ScreenPoint } from "./viewport.js";

/** How far a wheel turns, in pixels, to double the size. A touchpad's pinch arrives as a wheel. */
const WHEEL_PER_DOUBLING = 200;
const PAUSE_MS = 120;

/** Two fingers move and zoom the grid, whatever the tool. So does the wheel, with Ctrl. */
export function bindPinch(board: Board): void {
  const { viewport } = board;
  const frame = byId("window");
  let before: (Fingers & { readonly held: Point }) | undefined;
  let timer = 0;
  // Stretching what is drawn is quick, and drawing it for the new size can wait for a pause.
  const zoom = (factor: number, held: Point, at: ScreenPoint): void => {
    viewport.zoom(factor, held, at);
    clearTimeout(timer);
    timer = window.setTimeout(() => board.redraw(), PAUSE_MS);
  };

  const follow = (event: TouchEvent): void => {
    const now = fingersOf(event.touches);
    if (now && event.cancelable) event.preventDefault();
    if (now && before) {
      // A grid that fits has nowhere to go, so the page moves.
      if (frame.scrollHeight <= frame.clientHeight) scrollBy(0, before.clientY - now.clientY);
      zoom(now.span / before.span, before.held, now);
    }
    before = now && { ...now, held: before?.held ?? viewport.pointUnder(now) };
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    frame.addEventListener(type, follow, { passive: false });
  }
  frame.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), viewport.pointUnder(event), event);
  };
}

/** The point between two fingers, and how far apart they are. */
interface Fingers extends ScreenPoint {
  readonly span: number;
}

function fingersOf({ 0: a, 1: b }: TouchList): Fingers | undefined {
  if (!a || !b) return undefined;
  return {
    clientX: (a.clientX + b.clientX) / 2,
    clientY: (a.clientY + b.clientY) / 2,
    span: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}
