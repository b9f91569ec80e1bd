import { InputError } from "./error.js";

export const MAX_INPUT_BYTES = 2 ** 28;

const CTRL_Z = 0x1a;
const FIRST = { line: 1, column: 1 };

export function inputTooLarge(): InputError {
  return new InputError("too-large", "the input is over 256 MiB", FIRST, "split it into files", [
    "bytes",
  ]);
}

/** The input as bytes, with UTF-16 recoded to UTF-8 and no byte-order mark or closing Ctrl-Z. */
export function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new TypeError("the input must be a string or a Uint8Array");
  }
  if (input.length > MAX_INPUT_BYTES) throw inputTooLarge();
  const source = typeof input === "string" ? input : (decodeUtf16(input) ?? input);
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  let end = bytes.length;
  for (let at = end - 1; at >= start && [CTRL_Z, 10, 13].includes(bytes[at]!); at--) {
    if (bytes[at] === CTRL_Z) end = at;
  }
  // Always a plain Uint8Array, never Node's Buffer, so that the hot loops see one kind of array.
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
}

function decodeUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return undefined;
}

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** One line's text. A line that is not UTF-8 is read as CP949, as Korean Windows saves it. */
export function decodeLine(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  // A lone 0xA0 is a no-break space in Windows' Western code page, and is not CP949.
  if (bytes.every((byte) => byte < 0x80 || byte === 0xa0)) {
    return text.replaceAll("\ufffd", "\u00a0");
  }
  // Only its blanks are trusted: any other bytes might as well be in another code page.
  const korean = new TextDecoder("euc-kr").decode(bytes);
  return korean.replace(/[^\0-\x7f\u3000]/gu, "\ufffd");
}
