import stringWidth from "string-width";

/** ASCII, and the signs that the pictures use. Each takes one column. */
const NARROW = /^[ -~·°×¹²³•…⁰-⁹←-↙⇐-⇓─-╿▒▓○●]*$/;

/** How wide a text is in a terminal. Nearly all of ours is narrow, and measuring the rest is slow. */
export function columnsOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}
