import { byId, setAvailable } from "./dom.js";
import { say } from "./language.js";

const STEPS_PER_SECOND = 2.5;
/** How fast a single step forward or back is shown. */
const GLIDE_PER_SECOND = 6;

export interface PlayerEvents {
  /** A new step has been reached. */
  onStep(step: number): void;
  /** The drawing should stand at this position, which may lie between two steps. */
  onFrame(position: number): void;
}

/** The clock of a view, and the controls that drive it. */
export class Player {
  readonly #events: PlayerEvents;
  readonly #scrubber = byId<HTMLInputElement>("scrubber");
  readonly #speed = byId<HTMLSelectElement>("speed");
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #last = 0;
  #step = 0;
  #position = 0;
  #playing = false;
  #frame = 0;

  constructor(events: PlayerEvents) {
    this.#events = events;
    byId("play").onclick = () => this.toggle();
    byId("back").onclick = () => this.stepBy(-1);
    byId("forward").onclick = () => this.stepBy(1);
    this.#scrubber.oninput = () => this.jumpTo(this.#scrubber.valueAsNumber);
  }

  get last(): number {
    return this.#last;
  }

  /** Takes a view whose last step is `last`, and stands at one of its steps. */
  load(last: number, step: number): void {
    this.#last = last;
    this.#scrubber.max = `${this.#last}`;
    this.#scrubber.disabled = this.#last === 0;
    setAvailable("play", this.#last > 0);
    this.jumpTo(step);
  }

  jumpTo(step: number): void {
    this.#setPlaying(false);
    this.#reach(step);
    this.#position = this.#step;
    this.#redraw();
  }

  stepBy(count: number): void {
    this.#setPlaying(false);
    // Under a held key, the drawing never falls more than a step behind.
    this.#position = this.#step;
    this.#reach(this.#step + count);
    this.#animate();
  }

  toggle(): void {
    if (this.#last === 0) return;
    if (!this.#playing && this.#step === this.#last) this.jumpTo(0);
    this.#position = Math.max(this.#position, this.#step);
    this.#setPlaying(!this.#playing);
    this.#animate();
  }

  changeSpeed(notches: number): void {
    const wanted = this.#speed.selectedIndex + notches;
    if (this.#speed.options[wanted]) this.#speed.selectedIndex = wanted;
  }

  #redraw(): void {
    this.#events.onFrame(this.#stillness.matches ? this.#step : this.#position);
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    byId("play").classList.toggle("playing", playing);
    byId("play-label").textContent = say(
      playing ? { en: "Pause", ko: "멈춤" } : { en: "Play", ko: "재생" },
    );
    // A screen reader could not keep up with a route in play.
    byId("state").ariaLive = playing ? "off" : "polite";
  }

  #reach(step: number): void {
    this.#step = Math.max(0, Math.min(this.#last, step));
    this.#scrubber.value = `${this.#step}`;
    setAvailable("back", this.#step > 0);
    setAvailable("forward", this.#step < this.#last);
    this.#events.onStep(this.#step);
  }

  #animate(): void {
    cancelAnimationFrame(this.#frame);
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      this.#advance(Math.min(0.25, (now - before) / 1000));
      before = now;
      this.#redraw();
      if (this.#playing || this.#position !== this.#step) this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  #advance(seconds: number): void {
    if (!this.#playing) {
      const gap = this.#step - this.#position;
      const stride = seconds * GLIDE_PER_SECOND;
      this.#position =
        Math.abs(gap) <= stride ? this.#step : this.#position + Math.sign(gap) * stride;
      return;
    }
    const stride = seconds * STEPS_PER_SECOND * Number(this.#speed.value);
    this.#position = Math.min(this.#last, this.#position + stride);
    if (this.#position === this.#last) this.#setPlaying(false);
    if (Math.floor(this.#position) !== this.#step) this.#reach(Math.floor(this.#position));
  }
}
