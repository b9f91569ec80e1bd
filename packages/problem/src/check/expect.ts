import { ProblemFailure, shown } from "../failure.js";
import type { Range } from "../problem-file.js";
import { listed } from "../words.js";

/** Checks the values of one problem file. Each method throws a Failure that names the field. */
export class Expect {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  fail(field: string, cause: string): never {
    throw new ProblemFailure(this.#path, field, cause);
  }

  that(holds: boolean, field: string, value: unknown, wanted: string): void {
    if (holds) return;
    if (value === undefined) this.fail(field, `it is missing; expected ${wanted}`);
    this.fail(field, `expected ${wanted}, but got ${shown(value)}`);
  }

  /** An object. With `known`, it has no other keys, so that a misspelt one is not passed over. */
  object(field: string, value: unknown, known?: readonly string[]): Record<string, unknown> {
    const isPlain = typeof value === "object" && value !== null && !Array.isArray(value);
    this.that(isPlain && !(value instanceof Promise), field, value, "an object");
    const stray = known && Object.keys(value as object).find((key) => !known.includes(key));
    if (stray) this.fail(field, `unknown field "${stray}"; the fields are ${listed(known)}`);
    return value as Record<string, unknown>;
  }

  text(field: string, value: unknown): string {
    this.that(typeof value === "string" && value.trim() !== "", field, value, "some text");
    return value as string;
  }

  line(field: string, value: unknown): void {
    this.that(!/[\r\n]/.test(this.text(field, value)), field, value, "one line of text");
  }

  texts(field: string, value: unknown): string[] {
    this.that(Array.isArray(value), field, value, "a list of strings");
    return Array.from(value as unknown[], (item, index) => this.text(`${field}[${index}]`, item));
  }

  function(field: string, value: unknown): void {
    this.that(typeof value === "function", field, value, "a function");
  }

  flag(field: string, value: unknown): boolean {
    this.that(value === undefined || typeof value === "boolean", field, value, "true or false");
    return value === true;
  }

  /** Two whole numbers in order, from `floor` up. With `open`, the second may be Infinity. */
  range(field: string, value: unknown, floor = -Infinity, open = false): Range {
    const [least, most] = Array.isArray(value) && value.length === 2 ? value : [];
    const whole = Number.isSafeInteger(most) || (open && most === Infinity);
    const holds = Number.isSafeInteger(least) && whole && least >= floor && least <= most;
    const from = floor === -Infinity ? "" : ` from ${floor} up`;
    this.that(holds, field, value, `[least, most], two whole numbers${from} in order`);
    return [least, most];
  }
}
