import picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colours for a stream. They do nothing unless it is a terminal and NO_COLOR is unset. */
export function coloursFor(stream: NodeJS.WriteStream): Colours {
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(Boolean(stream.isTTY) && !NO_COLOR && TERM !== "dumb");
}

/** How many columns a stream shows. A pipe or a file has no limit. */
export function widthOf(stream: NodeJS.WriteStream): number {
  return (stream.isTTY && stream.columns) || Infinity;
}
