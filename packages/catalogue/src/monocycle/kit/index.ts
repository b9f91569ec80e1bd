import type { Kit } from "../../../export/kit.js";
import { shippedPath } from "../../../shipped.js";

export const kit: Kit = { assets: shippedPath("problems", "monocycle", "kit", "assets") };
