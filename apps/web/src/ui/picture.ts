import type { Entry } from "@gridwalk/catalogue";
import { drawSvg } from "@gridwalk/draw";
import type { Language, Problem } from "@gridwalk/problem";

/** The first sample that has a route, as an image's address. */
export async function samplePicture(
  entry: Entry,
  problem: Problem,
  language: Language,
): Promise<{ sample: number; src: string }> {
  const cases = problem.samples.flatMap((input, sample) =>
    [...problem.read(input)].map((puzzle) => ({ sample, puzzle })),
  );
  const { sample, puzzle } = cases.find((each) => problem.solve(each.puzzle)) ?? cases[0]!;
  const svg = drawSvg({ problem, art: await entry.art?.(), language }, puzzle, "");
  return { sample, src: `data:image/svg+xml,${encodeURIComponent(svg)}` };
}
