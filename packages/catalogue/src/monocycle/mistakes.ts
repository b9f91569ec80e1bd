import { initials, type MarkOf, type Mistake, type SearchStyle } from "@gridwalk/cases";
import { turnRight } from "@gridwalk/grid-core";
import { type Problem, sameCell } from "@gridwalk/problem";
import {
  faultySolvers,
  SINGLE_SECONDS,
  TURN_AND_ROLL,
  WHOLE_TURNS,
  withMoves,
  withRules,
  withWholeMoves,
} from "./wrong-solvers.js";

const BREADTH_FIRST: SearchStyle[] = ["fifo queued taken", "fifo queued never", "fifo taken taken"];
const CHEAPEST_FIRST: SearchStyle[] = ["oldest not-cheaper taken", "top-left taken taken"];

const byColour: MarkOf<"colour"> = ({ colour }) => colour;
const byHeading: MarkOf<"heading"> = ({ heading }) => heading;
const byBoth: MarkOf<"heading" | "colour"> = ({ heading, colour }) => heading * 5 + colour;

export function mistakesOf(problem: Problem): Mistake[] {
  // With a turn and a roll as one move, a cheapest-first search that ignores the heading answers
  // exactly as one that marks a state on queuing it: either way, the first rider on a cell with a
  // colour claims every way out. So these count for both.
  const firstRiderClaimsCell = faultySolvers(problem, TURN_AND_ROLL, CHEAPEST_FIRST, byColour);

  return [
    {
      id: "seen-ignores-heading",
      does: "The program appears to mark a place as seen whichever way the rider was facing.",
      why: "The same cell and colour with another heading is another state, and here the best route needs one that was shut out.",
      fix: "Keep a mark for each cell, heading and colour: seen[row][col][heading][colour].",
      orderDependent: true,
      solvers: [
        ...faultySolvers(problem, SINGLE_SECONDS.slice(0, 1), ["fifo queued taken"], byColour),
        ...faultySolvers(problem, TURN_AND_ROLL, ["fifo not-cheaper never"], byColour),
        ...firstRiderClaimsCell,
      ],
    },
    {
      id: "seen-ignores-colour",
      does: "The program wants green on T, but appears to mark a place as seen whatever the colour.",
      why: "Here the best route needs a cell and heading that another colour has reached first.",
      fix: "Keep a mark for each cell, heading and colour: seen[row][col][heading][colour].",
      orderDependent: true,
      solvers: [
        ...faultySolvers(
          problem,
          SINGLE_SECONDS,
          [...BREADTH_FIRST, "fifo queued queued", "top-left queued taken", "fifo dearer taken"],
          byHeading,
        ),
        ...faultySolvers(
          problem,
          TURN_AND_ROLL,
          [...CHEAPEST_FIRST, "fifo not-cheaper never"],
          byHeading,
        ),
      ],
    },
    {
      id: "first-arrival-final",
      does: "The program appears to take the first arrival at a state as the quickest.",
      why: "Its moves take different times, as a turn and a roll together do, and here a slower way gets there first.",
      fix: "Make each turn and each roll a step of one second in the BFS, or use Dijkstra's algorithm and settle a state only as it leaves the queue.",
      orderDependent: true,
      solvers: [
        ...faultySolvers(
          problem,
          TURN_AND_ROLL,
          [...BREADTH_FIRST, "fifo not-cheaper taken"],
          byBoth,
        ),
        ...faultySolvers(problem, WHOLE_TURNS, ["fifo queued taken"], byBoth),
        ...faultySolvers(
          problem,
          SINGLE_SECONDS,
          ["stack taken taken", "stack taken never"],
          byBoth,
        ),
        ...firstRiderClaimsCell,
      ],
    },
    {
      id: "colour-ignored",
      does: "The program appears to stop on T with any colour down.",
      why: "The ride ends only with green down, and here the first arrival has another colour.",
      fix: "Count the rolls modulo 5 as part of the state, and stop on T only when that is 0.",
      solvers: [
        withRules(problem, "any colour", (_, maze) => ({
          goal: (at) => sameCell(at, maze.places[1]!),
        })),
      ],
    },
    {
      id: "u-turn-in-one",
      does: "The program appears to turn 180° in one second.",
      why: "A second turns the rider by 90° only, and here a route with an about-turn comes out too quick.",
      fix: "Allow only a left and a right turn, so that turning round takes two seconds.",
      solvers: [
        withMoves(problem, "about-turn", (from, to, go) => {
          go(to);
          if (to.heading === turnRight(from.heading)) go({ ...to, heading: turnRight(to.heading) });
        }),
      ],
    },
    {
      id: "turn-rolls-wheel",
      does: "The program appears to change the colour when the rider turns.",
      why: "The wheel rolls only on a move to the next cell, and here the turns put the count out.",
      fix: "Keep the colour as it is on a turn.",
      solvers: [
        withMoves(problem, "every turn", (from, to, go) =>
          go({ ...to, colour: (from.colour + 1) % 5 }),
        ),
        withWholeMoves(problem, "every turn", { turnsRoll: true }),
      ],
    },
    {
      id: "wrong-start-heading",
      does: "The program appears not to start facing north.",
      why: "The rider begins facing up the page, and here that changes the number of turns.",
      fix: "Start with the one heading whose step is row - 1 in your direction table.",
      solvers: [[1], [2], [3], [0, 1, 2, 3]].map((headings) =>
        withRules(problem, initials(headings), (right) => ({
          starts: headings.map((heading) => ({ ...right.starts[0]!, heading })),
        })),
      ),
    },
    {
      id: "goal-heading-required",
      does: "The program appears to want the rider to end facing one particular way.",
      why: "Any heading will do on T, and here the quickest ride arrives with another.",
      fix: "Test only the cell and the colour, or take the least time over all four headings.",
      solvers: [0, 1, 2, 3].flatMap((heading) => [
        withRules(problem, initials([heading]), (right) => ({
          goal: (at) => at.heading === heading && right.goal(at),
        })),
        withWholeMoves(problem, initials([heading]), { goalHeading: heading }),
      ]),
    },
    {
      id: "goal-not-crossed",
      does: "The program appears never to roll on from T.",
      why: "Here the best route crosses T with the wrong colour down, and comes back to it.",
      fix: "Treat T as an open cell like any other until green is down.",
      solvers: [
        withMoves(problem, "stops on T", (from, to, go, maze) => {
          if (!sameCell(from, maze.places[1]!)) go(to);
        }),
      ],
    },
    {
      id: "start-not-crossed",
      does: "The program appears never to enter S again.",
      why: "S is an open cell, and here the best route rolls back over it.",
      fix: "Test that a cell is not #, rather than that it is . or T.",
      solvers: [
        withMoves(problem, "S is a wall", (from, to, go, maze) => {
          if (sameCell(from, to) || !sameCell(to, maze.places[0]!)) go(to);
        }),
      ],
    },
  ];
}
