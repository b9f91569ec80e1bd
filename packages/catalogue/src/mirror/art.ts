import type { Art } from "@gridwalk/draw";
import shapes from "./assets/art.svg?raw";
import script from "./page.browser.js?script";
import { theme } from "./theme.js";

export const art: Art = { theme, shapes, script };
