/** The judge's output for these answers, byte for byte. Null is written as -1. */
export function format(answers: readonly (number | null)[]): string {
  return answers.map(formatCase).join("");
}

export function formatCase(answer: number | null): string {
  return `${answer ?? -1}\n`;
}
