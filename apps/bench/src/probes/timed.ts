/** The time of all threads, so compiling and collecting garbage count too. */
export function cpuTimed<T>(work: () => T): { value: T; seconds: number } {
  const begin = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(begin);
  return { value, seconds: (user + system) / 1e6 };
}
