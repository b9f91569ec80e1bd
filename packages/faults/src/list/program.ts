// Faults that lie outside the search, or take many forms. The suite has fixed parts for them, and
// the diagnosis knows each by an experiment. A form that has a wrong solver starts from its entry here.

import type { Fault } from "../fault.js";
import type { FaultId } from "../ids.js";

const ENTRIES = {
  "wrong-layout": {
    does: {
      en: "print the right answers in another layout",
      ko: "맞는 답을 다른 형식으로 출력하는",
    },
    advice: {
      en: "The judge compares the text, so every word, blank and empty line counts. Make the output match the expected one exactly.",
      ko: "저지는 글자를 그대로 비교하므로 단어, 공백, 빈 줄이 모두 중요합니다. 출력을 정답과 똑같이 맞추세요.",
    },
  },
  "last-case-dropped": {
    does: { en: "stop one case short", ko: "마지막 케이스를 빠뜨리는" },
    advice: {
      en: "If the loop over the cases counts from 1, it must run up to and including their number. If it reads ahead, it must answer the case that it holds when the input ends.",
      ko: "케이스를 1부터 센다면 케이스 수와 같을 때까지 돌아야 합니다. 입력을 미리 읽는다면 입력이 끝났을 때 남은 케이스의 답도 출력해야 합니다.",
    },
  },
  "case-loop-left": {
    does: {
      en: "stop reading cases after one kind of case",
      ko: "특정 케이스 뒤로는 케이스를 처리하지 않는",
    },
    advice: {
      en: "Look at the code for the last case that it answers. A return, break or exit there leaves the loop over the cases. Use continue, or solve each case in a function of its own.",
      ko: "마지막으로 답한 케이스를 처리하는 코드를 보세요. 그곳의 return, break, exit가 케이스 반복문을 끝냅니다. continue를 쓰거나, 케이스 하나를 푸는 부분을 함수로 분리하세요.",
    },
  },
  "state-not-reset": {
    does: {
      en: "keep something from one case for the next",
      ko: "이전 케이스의 값을 초기화하지 않는",
    },
    advice: {
      en: "It may be the visited array, the queue, the grid, the best answer so far, or unread input. Reset all of them at the start of every case.",
      ko: "방문 배열, 큐, 격자, 지금까지의 최솟값, 덜 읽은 입력이 원인일 수 있습니다. 케이스를 시작할 때마다 모두 초기화하세요.",
    },
  },
  "constant-answer": {
    does: { en: "print the same for every input", ko: "어떤 입력에도 같은 답을 출력하는" },
    advice: {
      en: "Check that the input is read as it is laid out, that the search starts, that its test for the goal can be true, and that you print the variable that it sets.",
      ko: "입력을 형식대로 읽는지, 탐색이 시작되는지, 도착 조건이 참이 될 수 있는지, 탐색이 갱신한 변수를 출력하는지 확인하세요.",
    },
  },
  overflow: {
    does: { en: "let a number grow too large for its type", ko: "오버플로를 일으키는" },
    advice: {
      en: 'The usual cause is adding to an "infinity" such as INT_MAX. Test for infinity before you add, or use a smaller one, such as 1000000000.',
      ko: "대개 INT_MAX 같은 INF에 값을 더해서 생깁니다. 더하기 전에 INF인지 검사하거나, 1000000000처럼 더 작은 값을 쓰세요.",
    },
  },
  "cost-capped": {
    does: { en: "fail once the answer is above some value", ko: "답이 어떤 값을 넘으면 틀리는" },
    advice: {
      en: 'The usual cause is an "infinity" or a limit on steps that is too small, or a type that is too narrow. A winding route can cost far more than the side of the grid, so allow for the dearest route there can be.',
      ko: "대개 INF나 이동 횟수 제한이 너무 작거나 자료형이 너무 작아서 생깁니다. 구불구불한 경로의 비용은 격자의 한 변보다 훨씬 클 수 있으니, 가능한 가장 큰 비용에 맞추세요.",
    },
  },
  "fails-at-full-size": {
    does: { en: "fail only on the largest grids", ko: "가장 큰 격자에서만 틀리는" },
    advice: {
      en: "An array is probably just too short, or a bound is off by one. Leave room for counting from 1, for a border, and for the end of a string.",
      ko: "배열이 조금 작거나 범위가 1만큼 어긋났을 가능성이 큽니다. 1부터 세는 인덱스, 테두리, 문자열 끝의 널 문자가 들어갈 자리를 남기세요.",
    },
  },
  "search-explodes": {
    does: { en: "visit the same states again and again", ko: "같은 상태를 거듭 방문하는" },
    advice: {
      en: "The usual causes are visited flags that are undone (backtracking), set only when a state leaves the queue, never set for some cells, or set at another index than the one tested; and a test that lets an equal cost in again (<= for <). Flag each state as you queue it, and queue it again only if it is strictly cheaper.",
      ko: "흔한 원인은 방문 처리를 되돌리거나(백트래킹), 큐에서 꺼낼 때에야 하거나, 일부 칸에서 빠뜨리거나, 검사한 것과 다른 인덱스에 하는 것, 그리고 같은 비용을 다시 받는 조건(< 대신 <=)입니다. 큐에 넣을 때 방문 처리하고, 비용이 더 작을 때만 다시 넣으세요.",
    },
  },
  "no-route-mishandled": {
    does: {
      en: "mishandle a goal that cannot be reached",
      ko: "도착할 수 없는 경우를 잘못 처리하는",
    },
    advice: {
      en: "Make sure that every kind of cell gets its visited flag, so that the search ends, and that any limit is tested before a move is made. Where there is no route, print what the statement asks for just once.",
      ko: "탐색이 끝나도록 모든 종류의 칸을 방문 처리하고, 제한은 이동하기 전에 검사하세요. 경로가 없으면 문제에서 요구하는 값을 한 번만 출력하세요.",
    },
  },
  "false-route": {
    does: { en: "find a route where there is none", ko: "없는 경로를 찾아내는" },
    advice: {
      en: "So it makes a move that the rules forbid. Take each rule in the statement that forbids a move, and find the line that tests it before the move is queued.",
      ko: "규칙에 어긋나는 이동을 하고 있습니다. 문제에서 이동을 금지하는 조건마다, 큐에 넣기 전에 그것을 검사하는 줄이 있는지 찾아보세요.",
    },
  },
  "limit-off-by-one": {
    does: { en: "allow 1 more than the limit", ko: "제한보다 1만큼 더 허용하는" },
    advice: {
      en: "A route may use the whole limit, but no more. Check < against <=, and whether you test the count before the move or after it.",
      ko: "제한까지는 써도 되지만 넘으면 안 됩니다. < 와 <= 중 어느 쪽인지, 횟수를 이동 전에 검사하는지 후에 검사하는지 확인하세요.",
    },
  },
  "border-mishandled": {
    does: {
      en: "treat the border differently from the other cells",
      ko: "가장자리 칸을 다른 칸과 다르게 처리하는",
    },
    advice: {
      en: "Check each bound (< or <=, from 0 or from 1), and that the ends are looked for in every cell.",
      ko: "범위 검사(< 인지 <= 인지, 0부터인지 1부터인지)를 하나씩 확인하고, 시작점과 도착점을 모든 칸에서 찾는지 확인하세요.",
    },
  },
  "direction-missing": {
    does: {
      en: "lack one direction or turn, or have it wrong",
      ko: "방향이나 회전 하나를 빠뜨리거나 잘못 처리하는",
    },
    advice: {
      en: "Check each entry in your table of moves and turns, and that the loop over it reaches the last one.",
      ko: "방향 배열(dx, dy)과 회전의 값을 하나씩 확인하고, 반복문이 마지막 방향까지 도는지 확인하세요.",
    },
  },
  "row-column-swapped": {
    does: { en: "mix up the numbers of rows and columns", ko: "행과 열의 개수를 혼동하는" },
    advice: {
      en: "A square grid hides that. Check which of the two the input gives first. Then check each array's size, each bound and each pair of indices: the first index goes with the rows.",
      ko: "정사각형 격자에서는 드러나지 않는 실수입니다. 입력에서 어느 쪽이 먼저인지 확인한 뒤, 배열 크기와 범위 검사, 인덱스 순서를 하나씩 확인하세요. 첫 번째 인덱스가 행입니다.",
    },
  },
  "ends-adjacent": {
    does: {
      en: "miss a goal that is reached at the start, or in one move",
      ko: "출발하자마자, 또는 한 번 만에 끝나는 경우를 놓치는",
    },
    advice: {
      en: "The search may have nothing to do. Test for the goal on the first state and on the first step too, not only further on.",
      ko: "탐색할 것이 없는 입력도 있습니다. 시작 상태와 첫 이동에서도 도착했는지 검사하세요.",
    },
  },
} as const satisfies Partial<Record<FaultId, Pick<Fault, "does" | "advice">>>;

export type ProgramFaultId = keyof typeof ENTRIES;

export function programFault(id: ProgramFaultId): Fault {
  return { id, ...ENTRIES[id], solvers: [] };
}

/** The commonest wrong layout. */
export const EXTRA_LINES: Fault = {
  ...programFault("wrong-layout"),
  does: { en: "print other lines beside the right answer", ko: "정답 외에 다른 줄도 출력하는" },
  advice: {
    en: "The judge reads all of the output. Print each answer once, and nothing else.",
    ko: "저지는 출력 전체를 채점합니다. 답만 한 번씩 출력하세요.",
  },
};

export function programFaults(): Fault[] {
  return (Object.keys(ENTRIES) as ProgramFaultId[]).map(programFault);
}
