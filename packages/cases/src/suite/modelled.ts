import { catches, type Mistake, type Model } from "../../data/mistake.js";
import type { Random } from "../../data/random.js";
import type { Case, TestData } from "../../data/test-data.js";
import { symmetries, traps } from "../../data/traps.js";
import { largest, persist, smallest } from "./search.js";
import type { Test } from "./test.js";

/** A model is slow at full size, so only so many of each mistake's are run there. */
const PANEL = 9;

/** For each mistake: a smallest test, a large one, and small ones that catch its every model. */
export function modelledTests(
  data: TestData,
  mistakes: readonly Mistake[],
  random: Random,
): Test[] {
  const tests = mistakes.map((mistake) => smallTest(data, mistake, random));
  for (const mistake of mistakes.filter(({ models }) => models.length > 1)) {
    // Where each case takes a file, files are scarce, and one must serve several mistakes.
    const known = data.limits.manyCases ? [] : tests.flatMap(({ cases }) => cases);
    tests.push(...variantTests(data, mistake, cover(data, mistake, [...new Set(known)], random)));
  }
  return [...tests, ...mistakes.map((mistake) => largeTest(data, mistake, random))];
}

function smallTest(data: TestData, { id, does, models }: Mistake, random: Random): Test {
  return {
    name: `small-${id}`,
    purpose: `The smallest input found for ${id}. ${does}`,
    cases: [smallest(data, random, (trap) => catches(trap, models[0]!))],
    catches: [id],
  };
}

function largeTest(data: TestData, { id, does, models }: Mistake, random: Random): Test {
  const panel = models.slice(0, PANEL);
  const found = panel.map((model) => largest(data, random, (trap) => catches(trap, model)));
  return {
    name: `large-${id}`,
    purpose: `A full-size input for ${id}. ${does}`,
    cases: data.limits.manyCases ? found : [strongest(found, panel)],
    catches: [id],
  };
}

function strongest(cases: readonly Case[], models: readonly Model[]): Case {
  const escapes = cases.map((trap) => escaping(trap, models).length);
  return cases[escapes.indexOf(Math.min(...escapes))]!;
}

function variantTests(data: TestData, mistake: Mistake, cases: readonly Case[]): Test[] {
  const { id, does, models, orderDependent } = mistake;
  const { manyCases } = data.limits;
  // With a file for each case, there is room to turn only the last trap, which is the subtlest.
  const turned = manyCases ? cases : orderDependent ? cases.slice(-1) : [];
  const images = turned.flatMap((trap) => symmetries(data, trap));
  const files = manyCases ? [images] : [...cases, ...images].map((trap) => [trap]);
  return files.map((file) => ({
    name: `variants-${id}`,
    purpose: `For other ways of making ${id}. ${does}`,
    cases: file,
    catches: file.some((trap) => models.some((model) => catches(trap, model))) ? [id] : [],
  }));
}

/** A few small cases that between them catch every model, taken from `known` where they can be. */
function cover(data: TestData, mistake: Mistake, known: readonly Case[], random: Random): Case[] {
  const used: Case[] = [];
  let models = mistake.models;
  const offer = (trap: Case): void => {
    const left = escaping(trap, models);
    if (left.length < models.length) used.push(trap);
    models = left;
  };
  known.forEach(offer);
  return persist(() => {
    // A later trap was made for a model that slipped past the others, and often makes them needless.
    [...traps(data, [{ ...mistake, models }], random)].reverse().forEach(offer);
    return models.length === 0 ? used : undefined;
  });
}

function escaping(trap: Case, models: readonly Model[]): Model[] {
  return models.filter((model) => !catches(trap, model));
}
