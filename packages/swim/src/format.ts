/** The judge's output for these answers, byte for byte. Null is written as -1. */
export function format(answers: readonly (number | null)[]): string {
  return answers.map(formatCase).join("");
}

export function formatCase(answer: number | null, index: number): string {
  return `#${index + 1} ${answer ?? -1}\n`;
}
