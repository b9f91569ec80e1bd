// A browser takes seconds to end a busy worker, and shrinking a slow program stops it many times.
// So each loop and function of the module burns a unit of fuel, and asks for more when it has none.

const [GLOBALS, CODE] = [6, 10];
const LOOP = 0x03;

/** A mutable 32-bit global that starts at 0. */
const FUEL = [0x7f, 1, 0x41, 0, 0x0b];

class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** A number in LEB128, which also passes over a single byte below 128. */
  number(): number {
    let [value, scale] = [0, 1];
    for (; this.bytes[this.at]! & 128; scale *= 128)
      value += (this.bytes[this.at++]! & 127) * scale;
    return value + this.bytes[this.at++]! * scale;
  }

  /** A part that is led by its length. */
  part(): Reader {
    const length = this.number();
    this.at += length;
    return new Reader(this.bytes.subarray(this.at - length, this.at));
  }

  skip(numbers: number): void {
    for (let left = numbers; left > 0; left--) this.number();
  }

  /** Passes one instruction, of those that clang emits by default, and gives its first byte. */
  instruction(): number {
    const code = this.bytes[this.at++]!;
    const within = (least: number, most: number): boolean => code >= least && code <= most;
    if (code === 0x43 || code === 0x44) this.at += code === 0x43 ? 4 : 8;
    else if (code === 0x0e) this.skip(this.number() + 1);
    else if (code === 0x1c) this.skip(this.number());
    else if (code === 0xfc) this.skip([2, 1, 2, 1, 2, 1, 2, 1, 1, 1][this.number() - 8] ?? 0);
    else if (code === 0x11 || code === 0x13 || within(0x28, 0x3e)) this.skip(2);
    else if (within(2, 4) || within(0x0c, 0x0d) || within(0x20, 0x26) || within(0x3f, 0x42))
      this.skip(1);
    else if ([0x10, 0x12, 0xd0, 0xd2].includes(code)) this.skip(1);
    else if (code > 0xfc) throw new RangeError("vector or atomic instructions");
    return code;
  }
}

function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)];
}

const sized = (bytes: readonly number[]): number[] => encoded(bytes.length).concat(bytes);

/** The module, with calls of its import `refuel`. All of its imports are functions. */
export function metered(module: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const refuel = WebAssembly.Module.imports(new WebAssembly.Module(module)).findIndex(
    ({ name }) => name === "refuel",
  );
  const reader = new Reader(module.subarray(8));
  const sections = [[...module.subarray(0, 8)]];
  let burn: number[] = [];
  while (!reader.isDone) {
    const [id, section] = [reader.number(), reader.part()];
    let content = [...section.bytes];
    if (id === GLOBALS) {
      const count = section.number();
      content = [...encoded(count + 1), ...content.slice(section.at), ...FUEL];
      const [get, set] = [
        [0x23, ...encoded(count)],
        [0x24, ...encoded(count)],
      ];
      // if (fuel == 0) fuel = refuel(); fuel -= 1
      burn = [
        ...get,
        0x45,
        0x04,
        0x40,
        0x10,
        ...encoded(refuel),
        ...set,
        0x0b,
        ...get,
        0x41,
        1,
        0x6b,
        ...set,
      ];
    } else if (id === CODE) {
      const bodies = Array.from({ length: section.number() }, () =>
        sized(meteredBody(section.part(), burn)),
      );
      content = encoded(bodies.length).concat(bodies.flat());
    }
    sections.push([id], sized(content));
  }
  return Uint8Array.from(sections.flat());
}

function meteredBody(body: Reader, burn: readonly number[]): number[] {
  // Each group of locals is a count and a type.
  body.skip(2 * body.number());
  const cuts = [body.at];
  while (!body.isDone) if (body.instruction() === LOOP) cuts.push(body.at);
  const head = [...body.bytes.subarray(0, cuts[0])];
  return head.concat(
    cuts.flatMap((from, index) => [...burn, ...body.bytes.subarray(from, cuts[index + 1])]),
  );
}
