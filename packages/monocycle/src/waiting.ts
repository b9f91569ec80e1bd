import { Scratch } from "@gridwalk/grid-core/internal";

/** A growing list of states. It is typed, because it can hold millions. */
export class States {
  items: Int32Array;
  count = 0;

  constructor(room: Int32Array) {
    this.items = room;
  }

  push(state: number): void {
    if (this.count === this.items.length) this.items = grown(this.items, Int32Array);
    this.items[this.count++] = state;
  }

  pop(): number {
    return this.items[--this.count]!;
  }
}

const stateLists = new Scratch(Int32Array);
const slackLists = new Scratch(Uint16Array);

/** States with moves left to try, each with its own slack and the slack at which it is next due. */
export class Waiting {
  readonly states: States;
  /** Due in the high byte, its own in the low. */
  slacks: Uint16Array;

  constructor(capacity: number) {
    this.states = new States(stateLists.take(capacity));
    this.slacks = slackLists.take(capacity);
  }

  add(state: number, slack: number, due: number): void {
    const { count } = this.states;
    if (count === this.slacks.length) this.slacks = grown(this.slacks, Uint16Array);
    this.slacks[count] = (due << 8) | slack;
    this.states.push(state);
  }

  /** Takes a state out, and moves the last one into its place. */
  take(index: number): number {
    const state = this.states.items[index]!;
    this.states.items[index] = this.states.pop();
    this.slacks[index] = this.slacks[this.states.count]!;
    return state;
  }
}

function grown<T extends Int32Array | Uint16Array>(array: T, Kind: new (length: number) => T): T {
  const larger = new Kind(2 * array.length);
  larger.set(array);
  return larger;
}
