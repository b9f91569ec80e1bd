const SPIN_MILLISECONDS = 120;
const MOST_SLOWDOWN = 20;

/** How many times longer work takes just now than it would with a core to itself. */
export function slowdown(): number {
  const before = process.cpuUsage();
  const began = performance.now();
  while (performance.now() - began < SPIN_MILLISECONDS);
  const { user, system } = process.cpuUsage(before);
  const ratio = (performance.now() - began) / ((user + system) / 1000);
  return Math.min(Math.max(ratio, 1), MOST_SLOWDOWN);
}
