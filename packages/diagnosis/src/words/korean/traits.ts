import { cellInKorean, wayInKorean } from "@gridwalk/problem";
import type { Direction, TRAITS } from "../traits.js";

const BORDERS = ["맨 윗줄", "맨 오른쪽 줄", "맨 아랫줄", "맨 왼쪽 줄"];

function going(direction: Direction): string {
  if (typeof direction !== "number") return `${wayInKorean(...direction)}으로`;
  return ["위로", "오른쪽으로", "아래로", "왼쪽으로"][direction]!;
}

export const KOREAN_TRAITS: typeof TRAITS = {
  // These come before "케이스".
  endsCoincide: () => "시작점과 도착점이 같은",
  endsTouch: () => "시작점과 도착점이 붙어 있는",
  endsTouchOrCoincide: () => "시작점과 도착점이 같거나 붙어 있는",
  anEndInside: () => "시작점이나 도착점이 가장자리에 있지 않은",
  bothEndsInside: () => "시작점과 도착점이 모두 안쪽에 있는",
  anEndOnBorder: () => "시작점이나 도착점이 가장자리에 있는",
  oneLine: () => "행이나 열이 하나뿐인",
  tall: () => "행이 열보다 많은",
  wide: () => "열이 행보다 많은",
  notSquare: () => "정사각형이 아닌",
  rowsOrMore: (rows) => `행이 ${rows}개 이상인`,
  colsOrMore: (cols) => `열이 ${cols}개 이상인`,
  numberIs: (name, value) => `${name} 값이 ${value}인`,
  numberIsOrMore: (name, value) => `${name} 값이 ${value} 이상인`,
  withKind: (kind) => `${cellInKorean(kind)}이 있는`,
  onlyFloor: (floor, wall) => `${wall} 없이 ${floor}뿐인`,
  withoutPlace: (name) => `${cellInKorean(name)}이 없는`,
  withMorePlaces: (name, least) => `${cellInKorean(name)}이 ${least}개보다 많은`,
  outOfReach: (name) => `${cellInKorean(name)}에 갈 수 없는`,
  withNoRoute: () => "경로가 없는",
  costingNothing: () => "최적 경로의 비용이 0인",
  routeHasTo: (need) => `최적 경로에서 ${need} 하는`,

  // These come before "하는".
  makeMove: (action) => `"${action}" 동작을 해야`,
  changePart: (part) => `"${part}" 값을 바꿔야`,
  reachLargest: (field) => `"${field}" 값이 최대가 되어야`,
  crossAStart: () => "무언가가 출발했던 칸에 들어가거나 그 칸을 지나야",
  moveOnlyPiece: (piece) => `${piece}만 움직여야`,
  bringPiecesTogether: () => "두 말이 나란히 붙어야",
  go: (direction) => `${going(direction)} 가야`,
  beginGoing: (direction) => `맨 처음에 ${going(direction)} 가야`,
  endGoing: (direction) => `마지막에 ${going(direction)} 가야`,
  goAndThen: (first, second) => `${going(first)} 간 다음 ${going(second)} 가야`,
  goCellsAtOnce: (length) => `한 번에 ${length}칸을 가야`,
  changeDirection: () => "방향을 바꿔야",
  turn: (quarters) => `${["", "오른쪽으로", "뒤로", "왼쪽으로"][quarters]} 돌아야`,
  turnOnKind: (kind) => `${cellInKorean(kind)}에서 방향을 바꿔야`,
  crossKind: (kind) => `${cellInKorean(kind)}을 직진으로 지나야`,
  enterKind: (kind) => `${cellInKorean(kind)}에 들어가야`,
  enterIdleKind: (kind) => `아무것도 바꾸지 않는 ${cellInKorean(kind)}에 들어가야`,
  enterGlyph: (glyph) => `"${glyph}" 칸에 들어가야`,
  goFromKindToKind: (left, entered) =>
    `${cellInKorean(left)}에서 곧바로 ${cellInKorean(entered)}으로 가야`,
  changeLayer: () => "다른 층으로 가야",
  useBorder: (border) => `${BORDERS[border]}을 지나야`,
  enterBorder: (border) => `${BORDERS[border]}로 들어가거나 그 줄을 따라가야`,
  leaveBorder: (border) => `${BORDERS[border]}에서 나오거나 그 줄을 따라가야`,
};
