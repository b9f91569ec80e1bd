/** Texts by their paths, which have "/" between their parts on every system. */
export type Files = ReadonlyMap<string, string>;

/** Whether a file must be saved with the right to run it. */
export function isScript(text: string): boolean {
  return text.startsWith("#!");
}

/** The same files, inside a folder. */
export function inFolder(folder: string, files: Iterable<readonly [string, string]>): Files {
  return new Map([...files].map(([path, text]) => [`${folder}/${path}`, text]));
}
