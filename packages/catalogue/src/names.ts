/** Whether a word is a problem's name, or its judge's name with no blank, in any letter case. */
export function isNameOf(word: string, name: string, judge: string): boolean {
  return [name, judge.replace(" ", "").toLowerCase()].includes(word.toLowerCase());
}
