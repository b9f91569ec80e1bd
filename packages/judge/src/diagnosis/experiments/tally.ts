import { type Finding, type Lab, share } from "../experiment.js";
import { isTooLow, type Probe, wrongAmong } from "../prober.js";

/** Where nothing else shows: how often the program is wrong on small cases, and which way. */
export async function tally(
  { prober, sampler }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  const small = await prober.ask(sampler.survey);
  if (small.length === 0) return undefined;
  const right = small.length - wrongAmong(small).length;
  const evidence = [`It was right on ${share(right, small.length, "small case")} made at random.`];
  const wrong = wrongAmong(prober.probes);
  if (failure.verdict !== "WA" || wrong.length < 2) return { evidence };
  const all = share(wrong.length, wrong.length);
  if (wrong.every(isTooLow)) {
    evidence.push(`On ${all} that it got wrong, it claimed a route cheaper than the rules allow.`);
    return {
      evidence,
      hint: "Look for a move that the rules forbid, or a cost that is not counted.",
    };
  }
  if (wrong.every((probe) => probe.said !== undefined && !isTooLow(probe))) {
    evidence.push(`On ${all} that it got wrong, its answer was too high, or it found no route.`);
    return { evidence, hint: "Look for a move that it never tries, or a state that it shuts out." };
  }
  return { evidence };
}
