/** The judge's output for these answers, byte for byte. Null is an unreachable target. */
export function format(answers: readonly (number | null)[]): string {
  return answers.map(formatCase).join("");
}

export function formatCase(answer: number | null, index: number): string {
  const result = answer === null ? "destination not reachable" : `minimum time = ${answer} sec`;
  return `${index > 0 ? "\n" : ""}Case #${index + 1}\n${result}\n`;
}
