import { cellInKorean, withParticle } from "@gridwalk/problem";
import { sized } from "../evidence.js";
import type { HINTS } from "../hints.js";

export const KOREAN_HINTS: typeof HINTS = {
  mistake: (does, advice) => `${does.ko} 것으로 보입니다. ${advice.ko}`,
  adviceOn: (advice) => advice.ko,
  faultsAlike: (faults) =>
    `여기서는 ${faults.map(({ id }) => id).join(", ")} 모두 같은 답을 내므로 하나로 단정하지 않습니다. ${faults.map(({ id, advice }) => `${id}인 경우: ${advice.ko}`).join(" ")}`,
  unsetVariable: () => "초기화하기 전에 읽는 변수나 배열이 있는지 찾아보세요.",
  ownAssertion: () =>
    "프로그램 안의 assert가 실패했습니다. 문제에서 허용하는 입력이라면 그 assert가 틀린 것입니다. 허용하지 않는 입력이고 직접 만든 문제 파일이라면, legal 함수에서 이런 입력을 거르세요.",

  outputFirst: () => "출력부터 고친 뒤 다시 채점하세요.",
  loopOverCases: () =>
    "케이스 반복문이 첫 케이스와 마지막 케이스를 모두 처리하는지, 답마다 줄을 바꾸는지 확인하세요.",
  mainNotCalled: () => "main 함수를 호출하는지, 표준 출력으로 출력하는지 확인하세요.",
  leavesLoop: () =>
    "케이스 반복문을 빠져나가는 return, break, exit가 있는지 찾아보세요. 없다면 케이스마다 방문 배열과 큐를 초기화하세요.",
  resetAll: () => "한 케이스에서 바꾼 것을 다음 케이스 전에 모두 초기화하는지 확인하세요.",
  arrayOrQueue: (most) => `배열이나 큐가 너무 작지 않나요? 격자는 최대 ${sized(most)}입니다.`,
  arrayOrBound: () => "배열이 너무 작거나 범위를 너무 좁게 잡지 않았나요?",
  axesSwapped: () => "입력을 받을 때나 범위를 검사할 때 행과 열이 바뀌지 않았나요?",
  placeNotReached: (name) =>
    `탐색이 ${cellInKorean(name)}에 닿지 못했을 때의 처리를 확인하세요. 그 칸까지의 거리에는 0이나 -1 같은 초깃값이 남아 있습니다.`,
  traceWithNumber: (name, value) =>
    `${name} 값을 쓰는 반복문, 배열, 조건을 찾아 그 값이 ${value}일 때 어떻게 동작하는지 따져 보세요.`,
  needsOtherCells: () =>
    "벽 같은 칸을 찾았을 때만 탐색하거나 답을 정하지 않나요? 그런 칸이 없는 격자도 있습니다.",

  anotherStart: () =>
    "표시한 칸 중 하나는 시작점입니다. 탐색 전에 모든 시작점을 큐에 넣는지, 탐색을 한 번만 하는지 확인하세요.",
  forbiddenWay: () =>
    "표시한 칸을 규칙에 어긋나게 지나가거나, 그 길의 비용을 너무 작게 세는 것으로 보입니다.",
  meetsAtGoal: () =>
    "표시한 칸을 지나는 길은 도착점에서만 최적 경로와 만납니다. 처음이나 마지막에 찾은 값이 아니라 최솟값을 답으로 내는지, 경로마다 횟수를 따로 세는지 확인하세요. 일반 큐는 모든 이동의 비용이 같을 때만 최솟값을 보장합니다.",
  deadEnd: () =>
    "표시한 칸은 막다른 길이므로 다른 경로 탓이 아닙니다. 그런데도 이 칸 때문에 답이 달라집니다. 이 칸을 열어 둔 입력과 벽으로 막은 입력으로 각각 실행해서, 처음으로 달라지는 곳을 찾아보세요.",
  visitedOrSecondBug: () => "방문 배열과 큐를 확인하세요. 버그가 하나 더 있을 수도 있습니다.",

  crashesAnywhere: () =>
    "원인은 이 입력에 있지 않습니다. 에러 메시지와, 줄 번호가 있다면 그 줄부터 보세요. 그 줄에 문제가 없으면 입력을 받는 부분과 각 배열의 크기를 확인하세요.",
  neverArrives: () =>
    "그 값이 어디서 나오는지 찾아보세요. 예외적인 경우에 출력하는 값이라면 그 조건을, 답의 초깃값이라면 탐색의 시작과 도착 조건을 확인하세요.",
  countStart: () =>
    "몇부터 세기 시작하는지, 이동마다 얼마를 더하는지, 마지막 이동도 세는지 확인하세요.",
  widerType: () => "오버플로가 나면 이렇게 됩니다. 비용을 더 큰 자료형에 담으세요.",
  printsOnEveryPath: () =>
    "어느 분기로 가든 문제의 출력 형식대로 답 하나만 출력하는지 확인하세요. 디버깅용 출력은 표준 에러로 보내세요.",
  ownExit: () =>
    "exit(1)을 호출하거나 main이 0이 아닌 값을 반환하는 곳을 찾아보세요. 무엇을 출력했든 저지는 런타임 에러로 처리합니다.",

  alwaysLarge: () => "메모리 사용량이 입력과 무관합니다. 배열 크기를 모두 더해 보세요.",
  neverEnds: () =>
    "무한 루프를 찾아보세요. 입력을 받는 반복문이나 방문 처리를 하지 않는 탐색일 수 있습니다.",
  slowAtEachState: () =>
    "탐색이 불어나는 것이 아니라 상태 하나의 처리가 느립니다. 방문 배열은 단순한 배열로 만들고, 반복문 안에서 객체를 덜 만들고, 입력은 한 번에 읽으세요. 더 빠른 언어나 컴퓨터에서는 통과할 수도 있습니다.",
  slowAnyway: () =>
    "작은 케이스에서도 느립니다. 큰 배열을 채우는 것처럼 입력과 무관한 작업을 찾아보세요. 컴퓨터가 바빠도 이럴 수 있습니다.",

  wrongCell: (cell) =>
    `${cell.name} 칸의 정답은 ${cell.right}인데 ${withParticle(cell.printed, "을")} 출력합니다. 처음으로 틀리는 칸입니다.`,
  printedNothing: () => "아무것도 출력하지 않았습니다.",
  stopsEarly: () => "마지막 답이 나오기 전에 출력이 끝납니다.",
  prompt: () =>
    "답 앞에 다른 문구를 출력합니다. 입력 안내 문구라면 지우세요. 저지는 출력 전체를 채점하고, 안내를 읽을 사람은 없습니다.",
  extraLines: () =>
    "정답은 있지만 다른 줄도 함께 출력합니다. 디버깅용 출력이 남아 있나요? 지우거나 표준 에러로 출력하세요.",
  linesAreExtra: (lines, side, isWrongToo) =>
    `답 ${side === "before" ? "앞" : "뒤"}에 불필요한 출력이 ${lines}줄 있습니다. 디버깅용이라면 지우거나 표준 에러로 출력하세요.${isWrongToo ? " 답 자체도 틀렸으며, 아래는 그에 관한 내용입니다." : ""}`,
  noValue: (printed) =>
    `${printed} 값을 출력합니다. return 없이 끝날 수 있는 함수나 값을 넣지 않은 변수를 찾아보세요.`,
  letterCase: (printed, right) =>
    `정답은 "${right}"인데 출력은 "${printed}"입니다. 대소문자도 똑같아야 합니다.`,
  decimal: (printed) =>
    `${Number(printed)} 대신 ${withParticle(printed, "을")} 출력합니다. 정수로 출력하세요. Python에서 / 연산과 float("inf")는 실수가 되고, // 연산은 그렇지 않습니다.`,
  waitsAfter: () =>
    '정답을 출력한 뒤에도 기다리거나 입력을 더 읽습니다. input()이나 "아무 키나 누르세요" 같은 대기를 지우고, 마지막 케이스까지만 읽으세요.',
  failsAfter: () => "정답을 출력한 뒤에 비정상 종료합니다. 종료 코드도 0이어야 합니다.",
  loopsAfter: () =>
    "정답을 출력하지만 끝나지 않습니다. 그 뒤의 대기나 반복문을 지우고, 마지막 케이스까지만 읽으세요.",
  wrappedRound: (printed) =>
    `${withParticle(printed, "은")} 자료형의 범위를 넘어 오버플로가 난 값으로 보입니다.`,
  wrappedInBits: (printed, right, bits) =>
    `${withParticle(right, "이")} ${bits}비트에서 오버플로하면 ${withParticle(printed, "이")} 됩니다. 자료형이 너무 작지 않나요?`,
};
