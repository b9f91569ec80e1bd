// The page's side of an iframe: what it tells its parent, and the colours that it takes from it.
import type { ColourScheme, Embedding, PlayerMessage } from "../html/data.js";
import { byId } from "./dom.js";

/** In a window lower than this, assets/layout.css takes the page for a phone held sideways. */
const LEAST_HEIGHT = 521;
const BOTTOM_MARGIN = 4;

export function embed({ scheme }: Embedding): void {
  const darkRules = [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule instanceof CSSMediaRule)
    .filter(({ conditionText }) => conditionText.includes("prefers-color-scheme: dark"));
  const follow = (wanted: ColourScheme): void => {
    document.documentElement.style.colorScheme = wanted;
    for (const { media } of darkRules) media.mediaText = wanted === "dark" ? "all" : "not all";
  };
  if (scheme) follow(scheme);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.type === "gridwalk:scheme") follow(data.scheme);
  });
  new ResizeObserver(() => {
    const bottom = byId("main").getBoundingClientRect().bottom + scrollY + BOTTOM_MARGIN;
    tellParent({ type: "gridwalk:height", height: Math.max(LEAST_HEIGHT, Math.ceil(bottom)) });
  }).observe(byId("main"));
}

/** A sandboxed page cannot know its parent's origin. It tells only of the grids that it was given. */
export function tellParent(message: PlayerMessage): void {
  parent.postMessage(message, "*");
}
