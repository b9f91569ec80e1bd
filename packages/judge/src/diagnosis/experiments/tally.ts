import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { isTooLow, type Probe, wrongAmong } from "../prober.js";

/** A way of being wrong is told if this share of the wrong answers has it. */
const MOST = 0.75;

/** Where little else shows: how often the program is wrong on small cases, and in which way. */
export async function tally(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { prober, sampler } = lab;
  const small = await prober.ask(sampler.survey);
  if (small.length === 0) return undefined;
  const failed = wrongAmong(small).length;
  if (failure.verdict === "RE" && small.every(({ verdict }) => verdict === "RE")) {
    return {
      evidence: [`It crashed on ${share(failed, failed, "small case")} made at random, too.`],
      hint: "So the cause is not in this input. Check how the input is read, and the first use of each array.",
    };
  }
  const count = `It was right on ${share(small.length - failed, small.length, "small case")} made at random.`;
  const wrong = wrongAmong(prober.probes);
  const way = waysOfBeingWrong(lab, failure).find(
    ({ holds }) => wrong.filter(holds).length >= Math.max(wrong.length * MOST, PATTERN),
  );
  if (!way) return { evidence: [count] };
  const often = share(wrong.filter(way.holds).length, wrong.length);
  return { evidence: [`On ${often} that it got wrong, ${way.words}.`, count], hint: way.hint };
}

interface Way {
  readonly words: string;
  readonly hint: string;
  holds(probe: Probe): boolean;
}

/** The narrowest come first. */
function waysOfBeingWrong({ prober, reader }: Lab, failure: Probe): Way[] {
  const gapOf = ({ said, answer }: Probe): number | undefined =>
    typeof said === "number" && answer !== null
      ? reader.printed(said) - reader.printed(answer)
      : undefined;
  const gap = gapOf(failure);
  const answers = new Set(wrongAmong(prober.probes).map(({ answer }) => answer));
  const ways: (Way | false)[] = [
    failure.answer !== null && {
      words: "it found no route, though there is one",
      hint: "Look for a move that it never makes, or a state that it takes as seen too soon.",
      holds: ({ said }) => said === null,
    },
    typeof failure.said === "number" &&
      answers.size >= PATTERN && {
        words: `it printed ${reader.quoted(failure.said)}`,
        hint: "If that is the value that its answer starts with, its search never gets to the goal. Check how the search starts, and its test for the goal.",
        holds: ({ said }) => said === failure.said,
      },
    gap !== undefined && {
      words: `its answer was exactly ${Math.abs(gap)} too ${gap > 0 ? "high" : "low"}`,
      // A count that starts wrong would spoil every route.
      hint: prober.probes.some(({ isRight, answer }) => isRight && answer)
        ? "Some routes come out right. Look for one kind of move or turn that it makes wrongly, or at the wrong cost."
        : "Check where the count starts, and what each move adds to it.",
      holds: (probe) => gapOf(probe) === gap,
    },
    {
      words: "its answer was lower than the rules allow",
      hint: "Look for a move that the rules forbid, or a cost that is lost or not counted.",
      holds: isTooLow,
    },
    {
      words: "its answer was too high, or it found no route",
      hint: "Look for a move that it never makes, a state that it shuts out, or a cost that it counts twice.",
      holds: (probe) => probe.said !== undefined && !isTooLow(probe),
    },
    {
      words: "it crashed",
      hint: "Look for an index past the edge of the grid, or a result that is used when none was found.",
      holds: ({ verdict }) => verdict === "RE",
    },
  ];
  return ways.flatMap((way) => way || []);
}
