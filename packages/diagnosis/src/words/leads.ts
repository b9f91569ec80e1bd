// What to print on the input that is shown, and what is plain from the output or the time.
import type { Size } from "@gridwalk/grid-core";
import { counted, rounded, type Translated } from "@gridwalk/problem";
import { type Count, sized } from "./evidence.js";

/** A cell, and the least cost at which a right search has it. */
export interface Stop {
  readonly name: string;
  readonly cost: number;
}

/** A run of a slow program on a grid with so many of some thing. */
export interface Timed {
  readonly count: number;
  readonly seconds: number;
  readonly wasStopped: boolean;
}

const listOf = (stops: readonly Stop[], isCut: boolean, withCosts = true): string =>
  stops
    .map(
      (stop) =>
        stop.name +
        (withCosts ? `${stop.name.endsWith(")") ? "" : ":"} ${rounded(stop.cost)}` : ""),
    )
    .join(", ") + (isCut ? ", …" : "");

const timeOf = ({ seconds, wasStopped }: Timed): string =>
  (wasStopped ? ">" : "") + seconds.toFixed(2);

export const LEADS = {
  andThen: (first: string, second: string) => `${first} ${second}`,
  printRoute: (stops: readonly Stop[], isCut: boolean) =>
    `On this input, print each cell and its count to standard error as it leaves the queue. Counted from 0, these must be among them: ${listOf(stops, isCut)}. The bug is in the move to the first one that is missing or differs.`,
  printCosts: (stops: readonly Stop[], isCut: boolean) =>
    `On this input, print each cell and its count to standard error as it leaves the queue. Counted from 0, they must be: ${listOf(stops, isCut)}. If they all are, the bug is after the search.`,
  printReached: (stops: readonly Stop[], isCut: boolean) =>
    `On this input, print each cell to standard error as it joins the queue. Only these may appear: ${listOf(stops, isCut, false)}. The move to any other is against the rules. If there is none, the bug is after the search.`,
  countTaken: (states: number) =>
    `On this input, count how often it takes from its queue, and print that to standard error. One right search takes at most ${states.toLocaleString("en")}. Many more means that it repeats work; about as many means that each turn of its loop is slow.`,
  notOnly: (does: Translated) =>
    `Some runs look like those of programs that ${does.en}. But it also failed a case that such programs get right.`,
  sameAnswersAsBoth: ({ part, whole }: Count, first: Translated, second: Translated) =>
    `On each of ${counted(whole, "case")}, ${part} of which it got wrong, it gave the answer of programs with two bugs. They ${first.en}, which breaks more cases. They also ${second.en}.`,
  digitsJoined: (side: "before" | "after") =>
    `it printed the right answer, with more digits joined ${side} it`,
  printsOnOneLine: () =>
    "So something else is printed on the answer's line. Remove it, or print it to standard error.",
  neverLeftStart: () =>
    "every cell that needs a move had the same number, as if the search never left its start",
  growsWithStarts: (size: Size, few: Timed, many: Timed) =>
    `On an open grid of ${sized(size)} it took ${timeOf(few)} s with ${counted(few.count, "start")}, and ${timeOf(many)} s with ${many.count}. One search does the same work on both.`,
  growsWithCells: (few: Timed, many: Timed) =>
    `On an open grid it took ${timeOf(few)} s for ${few.count} cells, and ${timeOf(many)} s for ${many.count}. One search takes about the same time for each cell, and this takes far longer as the grid grows.`,
  workForEachCell: () =>
    "So for each cell it does work that grows with the grid, such as another search or a scan.",
};

export const KOREAN_LEADS: typeof LEADS = {
  andThen: (first, second) => `${first} ${second}`,
  printRoute: (stops, isCut) =>
    `이 입력에서 큐에서 꺼내는 칸과 그때까지 센 값을 표준 에러로 출력해 보세요. 0부터 셌을 때 다음이 모두 나와야 합니다: ${listOf(stops, isCut)}. 처음으로 빠지거나 값이 다른 칸으로 가는 이동에 버그가 있습니다.`,
  printCosts: (stops, isCut) =>
    `이 입력에서 큐에서 꺼내는 칸과 그때까지 센 값을 표준 에러로 출력해 보세요. 0부터 셌을 때 다음과 같아야 합니다: ${listOf(stops, isCut)}. 모두 맞다면 버그는 탐색이 끝난 뒤에 있습니다.`,
  printReached: (stops, isCut) =>
    `이 입력에서 큐에 넣는 칸을 표준 에러로 출력해 보세요. 다음 칸만 나와야 합니다: ${listOf(stops, isCut, false)}. 다른 칸이 나오면 그 이동이 규칙에 어긋난 것이고, 나오지 않으면 버그는 탐색이 끝난 뒤에 있습니다.`,
  countTaken: (states) =>
    `이 입력에서 큐에서 꺼내는 횟수를 세어 표준 에러로 출력해 보세요. 올바른 탐색 한 번이면 많아야 ${states.toLocaleString("en")}번입니다. 훨씬 많다면 같은 일을 반복하는 것이고, 비슷하다면 반복문 한 바퀴가 느린 것입니다.`,
  notOnly: (does) =>
    `${does.ko} 프로그램과 비슷한 결과도 있지만, 그런 프로그램이 맞히는 케이스에서도 틀렸습니다.`,
  sameAnswersAsBoth: ({ part, whole }, first, second) =>
    `케이스 ${whole}개(그중 ${part}개는 오답) 모두에서 버그가 두 개인 프로그램과 같은 답을 냈습니다. 더 많은 케이스를 틀리게 하는 쪽은 ${first.ko} 것이고, 다른 하나는 ${second.ko} 것입니다.`,
  digitsJoined: (side) =>
    `정답 ${side === "before" ? "앞" : "뒤"}에 다른 숫자를 붙여서 출력했습니다`,
  printsOnOneLine: () =>
    "답과 같은 줄에 다른 것도 출력하고 있습니다. 지우거나 표준 에러로 출력하세요.",
  neverLeftStart: () =>
    "탐색이 시작점을 벗어나지 못한 것처럼, 이동해야 닿는 칸의 값이 모두 같았습니다",
  growsWithStarts: (size, few, many) =>
    `벽이 없는 ${sized(size)} 격자에서 시작점이 ${few.count}개일 때 ${timeOf(few)}초, ${many.count}개일 때 ${timeOf(many)}초가 걸렸습니다. 탐색을 한 번만 하면 두 경우의 일의 양은 같습니다.`,
  growsWithCells: (few, many) =>
    `벽이 없는 격자에서 칸이 ${few.count}개일 때 ${timeOf(few)}초, ${many.count}개일 때 ${timeOf(many)}초가 걸렸습니다. 탐색을 한 번만 하면 칸마다 걸리는 시간이 비슷한데, 이 프로그램은 격자가 클수록 훨씬 느려집니다.`,
  workForEachCell: () =>
    "칸마다 탐색을 다시 하거나 전체를 훑는 것처럼, 격자가 클수록 늘어나는 일을 하고 있습니다.",
};
