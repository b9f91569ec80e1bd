import { sameCell } from "../../cells.js";
import { NO_ROUTE } from "../../data/families.js";
import { sideOf } from "../../data/sketch.js";
import { type Case, toCase } from "../../data/test-data.js";
import { SMALL_SIDE, symmetries } from "../../data/traps.js";
import type { Answer } from "../../problems/problem.js";
import { Match } from "./match.js";
import { tellingProbes } from "./probes.js";
import { Ranking, type Standing } from "./ranking.js";
import type { Diagnosis, Scene } from "./scene.js";
import { isRight, type Statement } from "./witness.js";

const ROUNDS = 5;
/** A model must foretell at least this many wrong replies. */
const LEAST_HITS = 5;
/** A model that seldom finds a route must be told from a program that never does. */
const LEAST_ROUTES = 3;
const ALIKE = "More than one mistake gives exactly these answers, so none is named.";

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
  const match = new Match(await replyWithoutRoute(scene));
  const suspects = mistakes.filter((mistake) => match.explains(mistake, shown));
  if (suspects.length === 0) return undefined;

  const ranking = new Ranking(mistakes, match);
  const heard = new Set([shown]);
  let probes = [...symmetries(data, first), ...scene.survey];
  for (let round = 0; round < ROUNDS; round++) {
    for (const said of await witness.ask(probes)) heard.add(said);
    const wrong = [...heard].filter((said) => !isRight(said));
    // Only a mistake whose pattern the failures fit may be named without an exact model.
    const patterned = suspects.filter((mistake) => match.fitsPattern(mistake, wrong));
    const nearest = ranking.nearest([...heard], patterned.length > 0 ? wrong.length : 0);
    const possible = ({ mistake, misses }: Standing): boolean =>
      (misses === 0 ? suspects : patterned).includes(mistake);
    if (!nearest.some(possible)) return undefined;

    const [leader, ...rivals] = nearest as [Standing, ...Standing[]];
    const { mistake, model, misses } = leader;
    const foretold = [...heard].filter(
      (said) => !mistake.blindOn?.(said.probe.puzzle) && match.agrees(mistake, model, said),
    );
    const hits = foretold.filter((said) => !isRight(said));
    // Many mistakes find no route, so foretelling that says far less than foretelling a number.
    const weight = hits.reduce((sum, { reply }) => sum + (match.gaveUp(reply) ? 0.05 : 1), 0);
    if (round > 0 && misses > weight) return undefined;
    const inseparable = rivals.every((rival) => rival.mistake.models.includes(model));
    if (round > 0 && hits.length >= LEAST_HITS && inseparable) {
      const routes = foretold.filter(({ reply }) => !match.gaveUp(reply)).length;
      if (routes < LEAST_ROUTES) return undefined;
      const owners = mistakes.filter(({ models }) => models.includes(model));
      if (owners.length === 1) {
        return { id: mistake.id, text: `${mistake.does} ${mistake.why} ${mistake.fix}` };
      }
      const choices = owners.map(({ id, fix }) => `If it is ${id}: ${fix}`);
      scene.notes.push([ALIKE, ...choices].join(" "));
      return undefined;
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
