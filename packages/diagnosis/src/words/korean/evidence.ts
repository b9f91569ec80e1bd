import type { Size } from "@gridwalk/grid-core";
import { VERDICT_WORDS, type Verdict } from "@gridwalk/judge";
import { cellInKorean, withParticle } from "@gridwalk/problem";
import { type Amount, type Count, type Effort, type EVIDENCE, sized } from "../evidence.js";

/** "케이스 12개 모두", "케이스 1개" or "케이스 12개 중 9개". */
function share({ part, whole }: Count, noun = "케이스"): string {
  if (part < whole) return `${noun} ${whole}개 중 ${part}개`;
  return `${noun} ${whole}개${whole === 1 ? "" : " 모두"}`;
}

function all(whole: number, noun?: string): string {
  return share({ part: whole, whole }, noun);
}

function passes(verdict: Verdict): string {
  return verdict === "AC" ? "통과합니다" : "답은 맞습니다";
}

function used(amount: Amount): string {
  return "seconds" in amount
    ? `${amount.seconds.toFixed(2)}초`
    : `${Math.ceil(amount.megabytes)} MB`;
}

function overLimit(amount: Amount | undefined): string {
  if (!amount) return "출력 제한을 넘었습니다";
  return `${"seconds" in amount ? `${amount.seconds}초` : `${amount.megabytes} MB`} 제한을 넘었습니다`;
}

function took(on: string, points: readonly (readonly [Size, Amount])[]): string {
  const table = points.map(([size, amount]) => `${sized(size)}에서 ${used(amount)}`);
  return table.length > 0 ? `${on} ${table.join(", ")}를 썼습니다. ` : "";
}

function tookFor({ seconds, states }: Effort): string {
  return `상태 ${states.toLocaleString("en")}개에 ${used({ seconds })}`;
}

export const KOREAN_EVIDENCE: typeof EVIDENCE = {
  verdictAlone: (verdict) => `이 입력을 원래 제한으로 실행한 결과: ${VERDICT_WORDS[verdict].ko}.`,
  unsteady: () => "같은 입력으로 다시 실행하니 결과가 달랐습니다.",
  cutShort: (seconds) => `여기서는 작은 케이스가 ${used({ seconds })}를 넘기면 실패로 칩니다.`,

  onlyBlanksDiffer: () => "이 입력의 출력은 공백과 줄바꿈만 정답과 다릅니다.",
  holdsAnswer: (count) =>
    `이 입력과 ${share(count, "다른 작은 케이스")}에서 출력 안에 정답이 들어 있습니다.`,
  endsBadly: (verdict) =>
    `이 입력의 정답을 끝까지 출력한 뒤에 ${verdict === "RE" ? "비정상 종료했습니다" : "강제 종료되었습니다"}.`,
  givenThrice: (isTwo) =>
    `이 케이스를 한 번 주면 아무것도 출력하지 않고, 세 번 주면 ${isTwo ? "답을 두 개" : "무언가를"} 출력했습니다.`,
  atBottomOfRange: (printed, right) =>
    `정답은 ${right}인데 ${withParticle(printed, "을")} 출력했습니다. 정수 범위의 맨 아래에 있는 값입니다.`,
  alwaysPrints: (what, cases, answers) =>
    `${all(cases, "실행한 케이스")}에서 출력이 같았습니다(${what}). 정답은 ${answers}가지입니다.`,
  nothing: () => "출력 없음",
  sameText: () => "매번 같은 내용",

  onlyTextDiffers: () => "이 입력의 답은 모두 맞습니다. 답 앞뒤의 문구만 다릅니다.",
  passesEachAlone: (cases) =>
    `이 케이스 ${cases}개는 하나씩 주면 통과하고, 한 파일로 주면 틀립니다.`,
  stopsWhateverFollows: (others) =>
    `마지막 케이스를 다른 케이스 ${others}개로 하나씩 바꿔도 출력이 일찍 끝났습니다. 케이스 수가 같은 다른 파일은 통과했습니다.`,
  otherFilesToo: (count) => `${share(count, "다른 파일")}에서도 마찬가지였습니다.`,

  failsWithNoRoute: (right, failed, printed) =>
    `${share(right, "경로가 있는 케이스")}에서 맞았습니다. ${share(failed, "경로가 없는 케이스")}에서 ${printed ? `${withParticle(printed, "을")} 출력해 ` : ""}틀렸습니다.`,
  claimsRoutes: (count) => `${share(count, "경로가 없는 케이스")}에서 경로가 있다고 답했습니다.`,
  takesOneOver: (further, routed) =>
    `여기서는 최적 경로의 비용이 제한보다 1 큰데, 그 비용을 출력했습니다. ${share(further, "제한을 더 많이 넘는 케이스")}와 ${share(routed, "제한 이내인 케이스")}에서는 맞았습니다.`,
  rightUpTo: (size, right, upTo, wrong, from) =>
    `${sized(size)} 크기에서 답이 ${upTo} 이하인 ${all(right)}에서 맞았고, ${from} 이상인 ${all(wrong)}에서 틀렸습니다.`,
  rightBelowSize: (right, side, wrong, size) =>
    `가로와 세로가 ${side} 이하인 ${all(right)}에서 맞았고, ${sized(size)} ${share(wrong)}에서 틀렸습니다.`,

  sameAnswersAs: ({ part, whole }, does) =>
    `${does.ko} 프로그램과 ${all(whole)}에서 같은 답을 냈습니다. 그중 ${part}개는 오답입니다.`,
  sameAnswersToo: (does) => `${does.ko} 프로그램도 같은 답을 냅니다.`,
  whenDry: (printed) =>
    `그 때문에 경로를 못 찾는 경우에는 ${printed ? `${withParticle(printed, "을")} 출력했습니다` : "답을 내지 않았습니다"}.`,

  reachedTwice: (cell, from, other, best) =>
    `${from ? `${from}에서 출발하면 ` : ""}${cell} 칸에 두 번 도착합니다. 한 번은 ${other}, 또 한 번은 ${best} 도착합니다. 최적 경로에는 두 번째가 필요합니다.`,
  goingWay: (way, when) => `${when} ${withParticle(way, "을")} 향한 채`,
  withValue: (field, value, when) => `${when} ${withParticle(field, "이")} "${value}"인 채`,
  withPieceAt: (piece, cell, when) => `${when} ${withParticle(piece, "이")} ${cell}에 있는 채`,
  afterSteps: (steps) => `${steps}번 이동해`,
  ownWords: (words) => words.ko,
  afterStepsAtCost: (steps, paid) => `${steps}번 이동해 ${paid}`,
  passesWalledOff: (verdict, cells) =>
    `표시한 ${cells === 1 ? "칸을" : `칸 ${cells}개를`} 벽으로 막으면 ${passes(verdict)}. 막아도 정답은 그대로입니다.`,
  rightOnLoneRoutes: (count) => `경로가 하나뿐인 ${share(count, "다른 케이스")}에서 맞았습니다.`,
  failedBesideOther: (count, part) =>
    `다른 "${part}" 값으로 이미 방문한 칸을 최적 경로가 지나는 ${share(count)}에서 틀렸습니다.`,
  failedBesideDearer: (count) =>
    `비용이 더 큰 경로가 최적 경로보다 먼저, 또는 동시에 어떤 칸에 도착하는 ${share(count)}에서 틀렸습니다.`,
  rightWithNoMeeting: (count) => `다른 경로가 끼어들지 않는 ${share(count)}에서 맞았습니다.`,

  failedWhere: (failed, trait, others) =>
    `${trait} ${share(failed)}에서 틀렸습니다. 그 밖의 ${others.part === 0 ? `${all(others.whole)}에서는 맞았습니다` : `${share(others)}에서 틀렸습니다`}.`,
  rightAtRandom: (count) => `${share(count, "작은 랜덤 케이스")}에서 맞았습니다.`,
  crashedAtRandom: (cases) => `${all(cases, "작은 랜덤 케이스")}에서도 런타임 에러가 났습니다.`,
  wrongInOneWay: (count, way) => `${share(count, "틀린 케이스")}에서 ${way}.`,
  foundNoRoute: () => "경로가 있는데도 찾지 못했습니다",
  printedOneValue: (printed) => `${withParticle(printed, "을")} 출력했습니다`,
  offByExactly: (gap) =>
    `답이 정답보다 정확히 ${Math.abs(gap)}만큼 ${gap > 0 ? "컸습니다" : "작았습니다"}`,
  tooLow: () => "답이 규칙상 가능한 값보다 작았습니다",
  tooHigh: () => "답이 너무 크거나 경로를 찾지 못했습니다",
  crashed: () => "런타임 에러가 났습니다",
  exited: () => "에러 메시지 없이 0이 아닌 종료 코드로 끝났습니다",
  wrapped: () => "답이 정답보다 256의 배수만큼 작았습니다",
  unreadable: () => "출력을 답으로 읽을 수 없었습니다",
  wrongInManyWays: (cases, low, high) =>
    `틀린 케이스 ${cases}개 중 ${low}개에서는 답이 너무 작았습니다. ${high}개에서는 너무 크거나 경로를 찾지 못했습니다.`,

  growsWithSize: (points, size, limit) =>
    `${took("더 작은 입력으로는", points)}${sized(size)}에서는 ${overLimit(limit)}.`,
  growsWithCases: (points, cases, limit) =>
    `${took("케이스 하나씩으로는", points)}이 케이스 ${cases}개를 함께 주면 ${overLimit(limit)}.`,
  wastesOn: (slow, open) =>
    `더 작은 ${sized(slow.size)} 입력에서도 낭비가 드러납니다. ${tookFor(slow)}가 걸렸습니다. 장애물이 없는 ${sized(open.size)} 입력에서는 ${tookFor(open)}가 걸렸습니다.`,
  growsInStep: (least, most) =>
    `시간이 상태 수에 비례해 늘어납니다. ${tookFor(least)}, ${tookFor(most)}가 걸렸습니다.`,
  slowedByFarWalls: (size, few, many, wasStopped) =>
    `${sized(size)} 격자에서 ${used({ seconds: few })} 걸렸습니다. 어떤 경로도 닿지 않는 곳에 벽을 늘리자 ${used({ seconds: many })}${wasStopped ? "가 지나도 끝나지 않았습니다" : " 걸렸습니다"}.`,
  finishesSmall: (size, seconds) =>
    `${sized(size)} 케이스는 끝냈지만 ${used({ seconds })}가 걸렸습니다.`,
  passesLoneRoute: (verdict) => `최적 경로만 남기고 모두 벽으로 막으면 ${passes(verdict)}.`,
  passesWithoutKind: (verdict, kind, floor) =>
    `${cellInKorean(kind)}을 모두 ${cellInKorean(floor)}으로 바꾸면 ${passes(verdict)}.`,
  finishedNone: (cases, seconds) =>
    `작은 케이스 ${cases}개 중 어느 것도 다른 제한을 지키면서 ${used({ seconds })} 안에 끝내지 못했습니다.`,
  rightWhenFinished: (count) => `끝까지 실행된 ${share(count, "다른 케이스")}에서 맞았습니다.`,
};
