import { HEADINGS } from "@gridwalk/grid-core/internal";
import {
  fieldsOf,
  headingIn,
  type Problem,
  type Puzzle,
  type State,
  withNumber,
} from "@gridwalk/problem";

/**
 * The heading for each value of an input's number, from its least, if that number is a
 * direction. It is one if its four values make the start, or else the goal, face four ways.
 */
export function directionsOf(problem: Problem, puzzle: Puzzle, name: string): number[] | undefined {
  const [least, most] = problem.layout.numbers[name]!;
  if (most - least + 1 !== HEADINGS.length) return undefined;
  try {
    const ends = HEADINGS.map((_, at) =>
      endHeadings(problem, withNumber(puzzle, name, least + at)),
    );
    return [ends.map(({ start }) => start), ends.map(({ goal }) => goal)]
      .find((headings) => HEADINGS.every((_, heading) => headings.includes(heading)))
      ?.map((heading) => heading!);
  } catch {
    // Rules need hold only for legal cases, and another number may make an illegal one.
    return undefined;
  }
}

/** The way that the first start faces, and a way in which it would end the route on some place. */
function endHeadings(
  problem: Problem,
  puzzle: Puzzle,
): Record<"start" | "goal", number | undefined> {
  const rules = problem.rules(puzzle);
  const fields = fieldsOf(problem, rules.state);
  const [start] = rules.starts;
  if (!start || !fields.compass) return { start: undefined, goal: undefined };
  const { name } = fields.compass;
  const goal = puzzle.places
    .flatMap(({ row, col }) =>
      HEADINGS.map((_, value): State => ({ ...start, row, col, [name]: value })),
    )
    .find((state) => rules.goal(state));
  return { start: headingIn(fields, start), goal: goal && headingIn(fields, goal) };
}
