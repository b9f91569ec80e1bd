import { createMultibyteDecoder } from "@exodus/bytes/multi-byte.js";

/**
 * The text of a program or a problem file, in UTF-8, UTF-16, CP949 or GBK. Its line ends are kept.
 * Read as bytes, a GBK comment can end in a backslash and swallow the next line.
 */
export function decode(bytes: Uint8Array): string {
  const utf16 = { 65534: "utf-16le", 65279: "utf-16be" }[(bytes[0]! << 8) | bytes[1]!];
  const strictly = (encoding: string): string | undefined => {
    try {
      // Node's own decoder lacks most of CP949's syllables, such as 똠.
      if (encoding === "euc-kr") return createMultibyteDecoder(encoding)(bytes);
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  };
  const text = strictly(utf16 ?? "utf-8") ?? strictly("euc-kr") ?? strictly("gb18030");
  return text ?? new TextDecoder().decode(bytes);
}
