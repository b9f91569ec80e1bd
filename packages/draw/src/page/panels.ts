import { cellName } from "../../cells.js";
import { capitalised } from "../../words.js";
import { headline, type Scene } from "../scene.js";
import { byId } from "./dom.js";
import type { Layout } from "./layout.js";

/** Shows a scene's answer, and gives the function that tells the state after each of its steps. */
export function narrate(scene: Scene): (step: number) => void {
  const { picture, steps, terrainAt, deadEnd } = scene;
  const stages = picture.stages(steps, terrainAt);
  let stage = 0;
  const texts = steps.map((step) => stages[step === stages[stage]!.last ? stage++ : stage]!.text);
  byId("answer").textContent = headline(scene);
  byId("state-dial").toggleAttribute("hidden", deadEnd !== undefined);
  return (index) => {
    const step = steps[index];
    const cost = step ? `${picture.amount(step.cost)} so far` : "No route";
    const state = step ? `At ${cellName(step)}, ${picture.state(step)}.` : deadEnd!.why;
    byId("state-cost").textContent = cost;
    byId("state-words").textContent = state;
    byId("state-stage").textContent = step
      ? `Step ${index} of ${steps.length - 1}. ${capitalised(texts[index]!)}`
      : "";
    byId("scrubber").ariaValueText = `${cost}. ${state}`;
  };
}

export function bindChooser(layouts: readonly Layout[], choose: (index: number) => void): void {
  const chooser = byId<HTMLSelectElement>("case");
  for (const [index, { rows }] of layouts.entries()) {
    chooser.add(
      new Option(`${index + 1} of ${layouts.length} (${rows.length}×${rows[0]!.length})`),
    );
  }
  byId("chooser").hidden = layouts.length === 1;
  chooser.onchange = () => choose(chooser.selectedIndex);
}

export function bindCopy(): void {
  const input = byId<HTMLTextAreaElement>("input");
  byId("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(input.value);
      byId("copied").textContent = "Copied.";
    } catch {
      // A page served over plain HTTP has no clipboard, and a browser may refuse it.
      input.focus();
      input.select();
      byId("copied").textContent = "Selected: now copy it.";
    }
  };
}

export function showInput(text: string): void {
  byId<HTMLTextAreaElement>("input").value = text;
  byId("copied").textContent = "";
}
