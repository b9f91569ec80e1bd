import text from "./examples/one-wall.js.txt?raw";

/** The wrong program that a first-time visitor sees judged. It needs no runtime to be fetched. */
export const EXAMPLE = { problem: "one-wall", language: "javascript", text } as const;
