// Files reach the command through imports, so that a wrong path fails the build. See embed.mjs.

/** A file's text. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** A module and all that it imports, as the text of one script. */
declare module "*?script" {
  const text: string;
  export default text;
}

/** A bundled problem's folder: its file's default export and code, and its model solutions. */
declare module "*?bundled" {
  const problem: {
    file: { name: string; words: Record<"en" | "ko", { title: string }> };
    code: string;
    solutions: { cpp: string; python: string };
    hardInputs: string[];
  };
  export default problem;
}
