const now = performance.now.bind(performance);

/** Long enough to feel other work that shares the processor. */
const MILLISECONDS = 120;

/** The time that `work` takes, over its time on the machine that docs/site.md names. */
export function paceOf(work: () => void, referenceMilliseconds: number): number {
  // The first call pays for compiling it.
  work();
  const began = now();
  let calls = 0;
  for (; calls < 3 || now() - began < MILLISECONDS; calls++) work();
  return (now() - began) / calls / referenceMilliseconds;
}

const SIDE = 500;

/** A search of an open grid. */
function flood(): void {
  const [cost, queue] = [new Int32Array(SIDE * SIDE), new Int32Array(SIDE * SIDE)];
  cost[0] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    for (const step of [1, -1, SIDE, -SIDE]) {
      if (cost[cell + step] !== 0) continue;
      cost[cell + step] = cost[cell]! + 1;
      queue[tail++] = cell + step;
    }
  }
}

/** For JavaScript and for WebAssembly, which the browser compiles to machine code. */
export async function compiledPace(): Promise<number> {
  return paceOf(flood, 13);
}
