import { LEAST_SIDE } from "../../data/draw-case.js";
import { NO_ROUTE } from "../../data/families.js";
import { catches, type Mistake, type Model } from "../../data/mistake.js";
import { sameCell, sideOf } from "../../data/sketch.js";
import { type Case, toCase } from "../../data/test-data.js";
import { findCase, findSmallCase, SMALL_SIDE, symmetries } from "../../data/traps.js";
import type { Answer } from "../../problems/problem.js";
import { Ranking, type Standing } from "./ranking.js";
import type { Diagnosis, Scene } from "./scene.js";
import { isRight, type Statement } from "./witness.js";

const ROUNDS = 5;
/** A model must foretell at least this many wrong replies. */
const LEAST_HITS = 5;
const PROBE_SIDES = [LEAST_SIDE + 1, SMALL_SIDE + 2] as const;

/**
 * Looks for the model that behaves as the program does. Each round asks for the cases on which the
 * nearest model is wrong, and those on which it differs from its rivals.
 */
export async function modelled(scene: Scene): Promise<Diagnosis | undefined> {
  const { data, fault, mistakes, witness } = scene;
  const [first] = fault.cases as [Case];
  // A modelled mistake would have shrunk further than this.
  if (sideOf(first) > 2 * SMALL_SIDE) return undefined;
  const [shown] = (await witness.ask([first])) as [Statement];
  const surrender = await replyWithoutRoute(scene);
  const gaveUp = (reply: Answer): boolean => reply === null || Object.is(reply, surrender);
  const agrees = (model: Model, { probe, reply }: Statement): boolean => {
    const answer = model.answer(probe.puzzle);
    return answer === null ? gaveUp(reply) : answer === reply;
  };
  const explains = ({ models }: Mistake, said: Statement): boolean =>
    !isRight(said) && models.some((model) => agrees(model, said));
  if (!mistakes.some((mistake) => explains(mistake, shown))) return undefined;

  const ranking = new Ranking(mistakes, agrees);
  const heard = new Set([shown]);
  let probes = [...symmetries(data, first), ...scene.survey];
  for (let round = 0; round < ROUNDS; round++) {
    for (const said of await witness.ask(probes)) heard.add(said);
    const wrong = [...heard].filter((said) => !isRight(said));
    const [leader, ...rivals] = ranking.nearest([...heard], wrong.length);
    if (!leader) return undefined;
    const { mistake, model, misses } = leader;
    const hits = wrong.filter((said) => agrees(model, said)).length;
    if (round > 0 && rivals.length === 0 && hits >= LEAST_HITS) {
      // An order of moves that no model has still shows a pattern: never too low, and wrong only
      // in ways that some order is.
      const sameKind = (): boolean =>
        mistake.orderDependent === true &&
        misses <= hits &&
        wrong.every(({ probe, reply }) => gaveUp(reply) || reply! > (probe.answer ?? Infinity)) &&
        wrong.filter((said) => !explains(mistake, said)).length <= wrong.length / 10;
      const routes = [...heard].filter((said) => !gaveUp(said.reply) && agrees(model, said));
      if (!explains(mistake, shown) || routes.length < 3) return undefined;
      if (misses > 0 && !sameKind()) return undefined;
      return { id: mistake.id, text: `${mistake.does} ${mistake.why} ${mistake.fix}` };
    }
    probes = tellingProbes(scene, leader, rivals);
  }
  return undefined;
}

/** What the program says when its search runs dry. It may be anything, where no input needs it. */
async function replyWithoutRoute({ data, random, witness }: Scene): Promise<Answer> {
  for (;;) {
    const sketch = NO_ROUTE.draw(random, { rows: 4, cols: 4 });
    const probe = sameCell(sketch.start, sketch.goal) ? undefined : toCase(data, sketch);
    if (probe?.answer === null) return (await witness.ask([probe]))[0]!.reply;
  }
}

function tellingProbes(scene: Scene, { model }: Standing, rivals: readonly Standing[]): Case[] {
  const { data, random, plenty } = scene;
  const probes: Case[] = [];
  const seek = (count: number, holds: (probe: Case) => boolean): void => {
    const routed = (probe: Case): boolean => probe.answer !== null && holds(probe);
    for (let left = count; left > 0; left--) {
      // A shrunk case sets one trap only; a larger one shows more of the program at once.
      const probe =
        left % 2 === 0
          ? findCase(data, random, PROBE_SIDES, routed, 1000)
          : findSmallCase(data, random, routed);
      if (probe) probes.push(probe);
      else if (left === count) return;
    }
  };
  seek(6 + 2 * plenty, (probe) => catches(probe, model));
  // A model that seldom finds a route must be told from a program that never does.
  seek(4, (probe) => model.answer(probe.puzzle) !== null);
  for (const rival of rivals.slice(0, 3)) {
    seek(6, ({ puzzle }) => model.answer(puzzle) !== rival.model.answer(puzzle));
  }
  return probes;
}
