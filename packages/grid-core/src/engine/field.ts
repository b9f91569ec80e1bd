export type Values = Record<string, number>;

/** The first names that the process has seen. Later ones share the last place. */
const placed: string[] = [];
const OWN_PLACES = 7;

/**
 * One declared field of a state.
 *
 * V8 learns one property name at each place in the code, and is much slower at a place that sees
 * several. Without `eval`, the only way to more places is to write the same line several times.
 */
export class StateField {
  // `declare`, so that each is written only once, and V8 may compile it as a constant.
  declare readonly name: string;
  declare readonly range: number;
  declare readonly place: number;

  constructor(name: string, range: number) {
    this.name = name;
    this.range = range;
    if (placed.length < OWN_PLACES && !placed.includes(name)) placed.push(name);
    this.place = placed.indexOf(name);
  }

  read(state: Readonly<Values>): number {
    const { name } = this;
    // biome-ignore format: one line for each place
    switch (this.place) {
      case 0: return state[name]!;
      case 1: return state[name]!;
      case 2: return state[name]!;
      case 3: return state[name]!;
      case 4: return state[name]!;
      case 5: return state[name]!;
      case 6: return state[name]!;
      default: return state[name]!;
    }
  }

  write(state: Values, value: number): void {
    const { name } = this;
    // biome-ignore format: one line for each place
    switch (this.place) {
      case 0: state[name] = value; return;
      case 1: state[name] = value; return;
      case 2: state[name] = value; return;
      case 3: state[name] = value; return;
      case 4: state[name] = value; return;
      case 5: state[name] = value; return;
      case 6: state[name] = value; return;
      default: state[name] = value;
    }
  }
}
