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
