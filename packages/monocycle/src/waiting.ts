import { Scratch } from "@gridwalk/grid-core/internal";

const stateLists = new Scratch(Int32Array);
const slackLists = new Scratch(Uint16Array);

/** States with moves left to try, each with its own slack and the slack at which it is next due. */
export class Waiting {
  states: Int32Array;
  /** Due in the high byte, its own in the low. */
  slacks: Uint16Array;
  count = 0;

  constructor(capacity: number) {
    this.states = stateLists.take(capacity);
    this.slacks = slackLists.take(capacity);
  }

  add(state: number, slack: number, due: number): void {
    if (this.count === this.states.length) this.#grow();
    this.states[this.count] = state;
    this.slacks[this.count++] = (due << 8) | slack;
  }

  /** Removes an entry by moving the last one into its place. */
  remove(index: number): void {
    this.states[index] = this.states[--this.count]!;
    this.slacks[index] = this.slacks[this.count]!;
  }

  #grow(): void {
    const { states, slacks, count } = this;
    this.states = new Int32Array(2 * count);
    this.states.set(states);
    this.slacks = new Uint16Array(2 * count);
    this.slacks.set(slacks);
  }
}
