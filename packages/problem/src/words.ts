/** "1 mirror", "2 mirrors". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A cell of the kind that a noun names: "a key cell", "an empty cell". */
export function aCellOf(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun.replace(/( cell)?$/, " cell")}`;
}

/** The same in Korean: "열쇠 칸", "빈칸". */
export function cellInKorean(noun: string): string {
  return noun.endsWith("칸") ? noun : `${noun} 칸`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts a list into runs: an item stays with the one before it while `joins` holds. */
export function runsOf<T>(items: readonly T[], joins: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run.at(-1)!, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Fills lines of `room` with items, a `gap` apart. An item that is too large gets its own line. */
export function flow<T>(
  items: readonly T[],
  sizeOf: (item: T) => number,
  gap: number,
  room: number,
): T[][] {
  let used = items.length > 0 ? sizeOf(items[0]!) : 0;
  return runsOf(items, (_, item) => {
    const fits = used + gap + sizeOf(item) <= room;
    used = (fits ? used + gap : 0) + sizeOf(item);
    return fits;
  });
}

/** Breaks prose at its spaces. Our own characters are one column wide; a user's need `widthOf`. */
export function wrap(
  text: string,
  width: number,
  widthOf = (word: string): number => word.length,
): string[] {
  return flow(text.split(" "), widthOf, 1, width).map((words) => words.join(" "));
}

/** "exactly 2", "1 to 25" or "1 or more". */
export function rangeInWords([least, most]: readonly [number, number]): string {
  if (least === most) return `exactly ${least}`;
  return most === Infinity ? `${least} or more` : `${least} to ${most}`;
}

/** The same in Korean: "2", "1 이상 25 이하" or "1 이상". A `counter` such as 개 follows each number. */
export function rangeInKorean([least, most]: readonly [number, number], counter = ""): string {
  if (least === most) return `${least}${counter}`;
  return `${least}${counter} 이상${most === Infinity ? "" : ` ${most}${counter} 이하`}`;
}

/** A hint that a number must be in this range. */
export function mustBeIn(range: readonly [number, number]): string {
  const words = rangeInKorean(range);
  return `${words}${words.endsWith("이하") ? "여야" : "이어야"} 합니다`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joint = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** "up", or "2 down and 1 left" for a way that is not straight. */
export function wayInWords(down: number, right: number): string {
  const [vertical, horizontal] = [down > 0 ? "down" : "up", right > 0 ? "right" : "left"];
  if (down && right) return `${Math.abs(down)} ${vertical} and ${Math.abs(right)} ${horizontal}`;
  return down ? vertical : horizontal;
}

/** The same in Korean: "위쪽", or "아래쪽 2칸, 왼쪽 1칸 방향". */
export function wayInKorean(down: number, right: number): string {
  const [vertical, horizontal] = [down > 0 ? "아래쪽" : "위쪽", right > 0 ? "오른쪽" : "왼쪽"];
  if (down && right)
    return `${vertical} ${Math.abs(down)}칸, ${horizontal} ${Math.abs(right)}칸 방향`;
  return down ? vertical : horizontal;
}

export function paragraphsOf(statement: string): string[] {
  return statement.split(/\r?\n\s*\n/);
}

/** A paragraph with an indented line or a list item is laid out by its author, and stays so. */
export function isLaidOut(paragraph: string): boolean {
  return /^([ \t]|[-*] )/m.test(paragraph);
}
