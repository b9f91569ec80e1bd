import text from "./example.txt?raw";

/** The wrong program that a first-time visitor sees judged. It needs no runtime to be fetched. */
export const EXAMPLE = { problem: "princess", language: "javascript", text } as const;
