import stringWidth from "string-width";
import { escapeControls } from "../../io/terminal.js";
import { counted } from "../../words.js";

const BAR_CELLS = 20;
const FRAME_MILLISECONDS = 100;

/** One line on standard error that says how far the judging is. It shows only on a terminal. */
export class Progress {
  readonly #shown = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";
  readonly #name: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(name: string) {
    this.#name = escapeControls(name);
  }

  stage(doing: string): void {
    this.#show(() => `${doing}…`);
  }

  /** A bar that fills with the budget, or with the cases where their `total` is known. */
  running(budget: number, total?: number): (cases: number) => void {
    const began = performance.now();
    let done = 0;
    this.#show(() => {
      const share = total ? done / total : (performance.now() - began) / 1000 / budget;
      const filled = "█".repeat(Math.min(share, 1) * BAR_CELLS);
      return `${filled.padEnd(BAR_CELLS, "░")} ${counted(done, "case")}`;
    });
    return (cases) => {
      done = cases;
    };
  }

  clear(): void {
    clearInterval(this.#timer);
    if (this.#shown) process.stderr.write("\r\x1b[K");
  }

  #show(status: () => string): void {
    if (!this.#shown) return;
    const draw = (): void => {
      const named = `${this.#name}: ${status()}`;
      // A line that wraps cannot be rubbed out.
      const fits = stringWidth(named) < (process.stderr.columns || 80);
      process.stderr.write(`\r${fits ? named : status()}\x1b[K`);
    };
    clearInterval(this.#timer);
    this.#timer = setInterval(draw, FRAME_MILLISECONDS);
    draw();
  }
}
