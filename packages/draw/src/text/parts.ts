import { cellName } from "@gridwalk/problem";
import { isStop, type Visit } from "../visits.js";

/**
 * Cuts a route into parts that a character grid can show: none uses a cell twice, except to cross
 * straight over. Each part begins at the stop where the one before it ends.
 */
export function partsOf(visits: readonly Visit[]): Visit[][] {
  const parts: Visit[][] = [[]];
  let used = new Map<string, Visit>();
  for (const visit of visits) {
    const earlier = used.get(cellName(visit));
    if (earlier && !crosses(earlier, visit)) {
      const part = parts.at(-1)!;
      const [joint, ...passed] = part.splice(part.findLastIndex(isStop));
      part.push({ ...joint!, leaving: undefined, landing: undefined });
      const resumed = [{ ...joint!, entering: undefined }, ...passed];
      parts.push(resumed);
      used = new Map(resumed.map((each) => [cellName(each), each]));
    }
    parts.at(-1)!.push(visit);
    used.set(cellName(visit), visit);
  }
  return parts;
}

function crosses(a: Visit, b: Visit): boolean {
  const straight = a.entering === a.leaving && b.entering === b.leaving;
  return straight && (a.entering! + b.entering!) % 2 === 1;
}
