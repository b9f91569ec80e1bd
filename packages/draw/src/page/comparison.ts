import type { Loss } from "@gridwalk/faults";
import { type Translated, withParticle } from "@gridwalk/problem";
import { headline, type Scene } from "../scene.js";
import type { Searches } from "../search/moment.js";
import { byId } from "./dom.js";
import { say } from "./language.js";

/** Fills the panel that sets the search without one part of the state beside the right search. */
export function compare(scene: Scene, searches: Searches | string, leftOut: string): void {
  const { full, partial, loss } =
    typeof searches === "string" ? ({} as Partial<Searches>) : searches;
  byId("answers").hidden = !partial;
  byId("loss").hidden = !loss;
  if (!full || !partial) return;
  const part = scene.words.field(leftOut);
  const isRight = partial.answer === full.answer;
  byId("full-answer").textContent = headline(scene, full.answer);
  byId("partial-name").textContent = say(without(part));
  byId("partial-answer").textContent = headline(scene, partial.answer);
  byId("partial-verdict").textContent = say(
    isRight ? { en: "right, on this grid", ko: "이 격자에서는 맞음" } : { en: "wrong", ko: "틀림" },
  );
  byId("answers").classList.toggle("differ", !isRight);
  if (loss) byId("loss-words").textContent = lossInWords(scene, loss, part);
}

function lossInWords(
  { theme, words, nameOf }: Scene,
  { lost, earlier }: Loss,
  part: string,
): string {
  const [needed, first] = [lost, earlier].map(
    (step) => `“${theme.state(step)}” (${words.cost(step.cost)})`,
  );
  return say({
    en: `The best ${theme.routeName} needs ${nameOf(lost)} in the state ${needed}. But ${first} got there first. ${without(part).en}, the visited array cannot tell the two apart, so it drops the later one.`,
    ko: `가장 좋은 경로는 ${nameOf(lost)} 칸에 ${needed} 상태로 와야 합니다. 그런데 ${first} 상태가 먼저 도착했습니다. 방문 배열에서 ${without(part).ko} 둘을 구별하지 못해 나중 것을 버립니다.`,
  });
}

function without(part: string): Translated {
  const particle = withParticle(part, "을").slice(part.length);
  return { en: `Without “${part}”`, ko: `“${part}”${particle} 빼면` };
}
