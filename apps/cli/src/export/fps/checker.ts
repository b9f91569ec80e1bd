import { crc32 } from "node:zlib";
import type { Sample } from "@gridwalk/problem";
import source from "./checker.c?raw";

/**
 * A checker in C that forgives blanks at the end of a line. Answers of one line need none, since
 * QingdaoU forgives blanks at the very end.
 */
export function checkerFor(tests: readonly Sample[]): string | undefined {
  if (!tests.some(({ output }) => output.trimEnd().includes("\n"))) return undefined;
  const rows = tests.map(({ input, output }) => `  {${checksum(input)}, ${checksum(output)}},\n`);
  return source.replace("/* TESTS */", `\n${rows.join("")}`);
}

/** The same sum as in checker.c. */
function checksum(text: string): string {
  return `0x${crc32(text.replace(/[ \t\r]+(?=\n)/g, "").replace(/[ \t\r\n]+$/, "")).toString(16)}`;
}
