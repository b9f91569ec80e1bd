import { costIn } from "@gridwalk/problem";
import { type Context, type Finding, PATTERN } from "../experiment.js";
import { hasWrapped, isTooLow, type Response, rightCount, wrongAmong } from "../runs.js";
import { entriesOf } from "../tables.js";
import { type Phrase, say } from "../words/phrase.js";

/** A way of being wrong is told if this share of the wrong answers has it, which leaves room for a second bug. */
const MOST = 0.75;

/** Where little else shows: how often the program is wrong on small cases, and in which way. */
export async function tally(context: Context, failure: Response): Promise<Finding | undefined> {
  const { runs, pool } = context;
  const small = await runs.ask(pool.typical);
  if (small.length === 0) return undefined;
  if (failure.verdict === "RE" && small.every(hasCrashed)) {
    return {
      strength: "tendency",
      evidence: [say("crashedAtRandom", small.length)],
      hint: say("crashesAnywhere"),
    };
  }
  const count = say("rightAtRandom", rightCount(small));
  const wrong = wrongAmong(runs.results);
  // The advice is read beside the input that is shown, so it must fit that input.
  const symptoms = symptomsOf(context, failure).filter(({ holds }) => holds(failure));
  const symptom = symptoms.find(
    ({ holds }) => wrong.filter(holds).length >= Math.max(wrong.length * MOST, PATTERN),
  );
  if (!symptom) {
    const low = wrong.filter(isTooLow).length;
    const high = wrong.filter(isTooHigh).length;
    const sorts = say("wrongInManyWays", wrong.length, low, high);
    // Wrong numbers on other cases do not explain the crash that is shown.
    if (low > 0 && high > 0 && failure.verdict !== "RE")
      return { strength: "tendency", evidence: [sorts, count] };
    // Too few to show a pattern, so the hint rests on the input that is shown.
    const own = symptoms[0]?.isPlain ? symptoms[0] : symptoms.at(-1);
    return { strength: "tendency", evidence: [count], hint: own?.hint };
  }
  const often = { part: wrong.filter(symptom.holds).length, whole: wrong.length };
  return {
    strength: "tendency",
    evidence: [say("wrongInOneWay", often, symptom.words), count],
    hint: symptom.hint,
  };
}

function isTooHigh(result: Response): boolean {
  const { said, answer } = result;
  return said === null || costIn(said) > costIn(answer);
}

/** The whole output is the right one, with more digits on one side. */
function hasDigitsJoined(
  { trial: { expected, outcome } }: Response,
  side: "before" | "after",
): boolean {
  const [right, printed] = [expected.trim(), outcome.stdout.trim()];
  const rest =
    side === "before"
      ? printed.endsWith(right) && printed.slice(0, -right.length)
      : printed.startsWith(right) && printed.slice(right.length);
  return rest !== false && /^\d+$/.test(rest);
}

/** In a table, every cell that is some moves away has one number. */
function hasOneEntry({ answer, said }: Response): boolean {
  if (typeof answer !== "string" || typeof said !== "string") return false;
  const right = entriesOf(answer);
  return new Set(entriesOf(said).filter((_, at) => Number(right[at]) > 0)).size === 1;
}

/** A crash leaves a message, a signal, or a code for one: 129 to 159 in a shell, and 0xC… on Windows. */
function hasExited({ verdict, trial: { outcome } }: Response): boolean {
  const { status, stderr } = outcome;
  if (verdict !== "RE" || typeof status !== "number" || stderr.trim() !== "") return false;
  return !(status > 128 && status < 160) && status >>> 28 !== 0xc;
}

function hasCrashed(result: Response): boolean {
  return result.verdict === "RE" && !hasExited(result);
}

interface Symptom {
  readonly words: Phrase;
  readonly hint?: Phrase | undefined;
  /** Set if one output is enough to show it. */
  readonly isPlain?: true;
  holds(result: Response): boolean;
}

/** The narrowest come first. */
function symptomsOf({ runs, reader }: Context, failure: Response): Symptom[] {
  const gapOf = ({ said, answer }: Response): number | undefined =>
    typeof said === "number" && typeof answer === "number"
      ? reader.printed(said) - reader.printed(answer)
      : undefined;
  const gap = gapOf(failure);
  const answers = new Set(wrongAmong(runs.results).map(({ answer }) => answer));
  const symptoms: (Symptom | false)[] = [
    { words: say("wrapped"), hint: say("widerType"), holds: hasWrapped, isPlain: true },
    ...(["before", "after"] as const).map((side) => ({
      words: say("digitsJoined", side),
      hint: say("printsOnOneLine"),
      holds: (result: Response) => hasDigitsJoined(result, side),
    })),
    { words: say("neverLeftStart"), holds: hasOneEntry },
    failure.answer !== null && {
      words: say("foundNoRoute"),
      holds: ({ said }) => said === null,
    },
    typeof failure.said === "number" &&
      answers.size >= PATTERN && {
        words: say("printedOneValue", reader.quoted(failure.said)),
        hint: say("neverArrives"),
        holds: ({ said }) => said === failure.said,
      },
    gap !== undefined && {
      words: say("offByExactly", gap),
      // A count that starts wrong would spoil every route, but for one that a second bug puts right.
      hint:
        runs.results.filter(({ isRight, answer }) => isRight && answer).length >= PATTERN
          ? undefined
          : say("countStart"),
      holds: (result) => gapOf(result) === gap,
    },
    {
      words: say("tooLow"),
      holds: isTooLow,
    },
    {
      words: say("tooHigh"),
      holds: isTooHigh,
    },
    {
      words: say("unreadable"),
      hint: say("printsOnEveryPath"),
      holds: ({ verdict, said }) => verdict === "WA" && said === undefined,
    },
    { words: say("crashed"), holds: hasCrashed },
    { words: say("exited"), hint: say("ownExit"), holds: hasExited },
  ];
  return symptoms.flatMap((symptom) => symptom || []);
}
