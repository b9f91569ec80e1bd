// Input errors in Korean. A solver package must stay small, so its errors carry only English, a code
// and values. An error's place shows which case it is in, so these sentences leave that out.
import type { InputError, InputErrorCode } from "@gridwalk/grid-core";
import { MAX_CELLS } from "@gridwalk/grid-core/internal";
import { type Complaint, withParticle } from "../language.js";

type Sentences = readonly [message: string, hint: string];

const FIX_SIZE = "이 행을 지우거나 크기를 고치세요";
const FIX_COUNT = "이 케이스를 지우거나 첫 줄의 수를 고치세요";
const END_HINT = "바위가 아닌 칸의 행과 열이 와야 합니다. 0부터 셉니다";
const ENDS = { start: "출발점", goal: "도착점" };

/** For an error with no values. */
const BY_CODE: Readonly<Record<InputErrorCode, Sentences>> = {
  empty: ["입력이 비어 있습니다", "문제의 입력을 넣어 주세요"],
  binary: ["입력이 텍스트가 아닌 바이너리입니다", "UTF-8 텍스트로 저장하세요"],
  "too-large": [
    `격자의 칸이 한도인 ${MAX_CELLS}개보다 많습니다`,
    "4096×4096칸까지 읽을 수 있습니다",
  ],
  "bad-header": ["어느 문제의 입력인지 알 수 없습니다", "크기나 케이스 수가 먼저 와야 합니다"],
  "short-row": ["행이 너무 짧습니다", "모든 행의 길이가 같아야 합니다"],
  "long-row": ["행이 너무 깁니다", "모든 행의 길이가 같아야 합니다"],
  "missing-row": ["행이 모자랍니다", "행이 더 와야 합니다"],
  "extra-row": ["행이 너무 많습니다", FIX_SIZE],
  "unknown-cell": ["알 수 없는 칸이 있습니다", "문제에 나오는 문자만 쓸 수 있습니다"],
  "missing-case": ["케이스가 모자랍니다", "케이스가 더 와야 합니다"],
  "extra-case": ["케이스가 너무 많습니다", FIX_COUNT],
  "missing-end": ["출발점이나 도착점이 없습니다", "둘 다 있어야 합니다"],
  "extra-end": ["출발점이나 도착점이 너무 많습니다", "남는 것을 지우세요"],
  "bad-end": ["출발점이나 도착점의 위치가 잘못되었습니다", "지나갈 수 있는 칸이어야 합니다"],
  "trailing-text": ["입력이 끝난 뒤에 다른 내용이 있습니다", "여기부터는 지우세요"],
};

function rowOf(cols: number): string {
  return `한 행에 칸이 ${cols}개 있어야 합니다`;
}

/** By the key that leads an error's values. */
const BY_KEY: Readonly<Record<string, (...values: never[]) => Sentences>> = {
  /** Our own reader may give its Korean whole. */
  korean: (message: string, hint: string) => [message, hint],
  bytes: () => ["입력이 256 MiB보다 큽니다", "여러 파일로 나누세요"],
  "no cells": () => ["격자에 칸이 없습니다", "크기는 1 이상이어야 합니다"],
  count: () => ["입력이 케이스 수로 시작하지 않습니다", "수 하나가 와야 합니다"],
  size: (numbers: number) => [
    "격자의 크기가 와야 할 자리입니다",
    numbers === 1
      ? "한 변의 길이 하나가 와야 합니다"
      : '행의 수와 열의 수, 또는 끝을 알리는 "0 0"이 와야 합니다',
  ],
  cases: (announced: string, found: number) => [
    `케이스 ${announced}개 중 ${found}개만 있습니다`,
    BY_CODE["missing-case"][1],
  ],
  "extra case": (announced: string) => [
    `케이스가 첫 줄에 적힌 ${announced}개보다 많습니다`,
    FIX_COUNT,
  ],
  rows: (rows: number, found: number, cols: number) => [
    `격자의 ${rows}개 행 중 ${found}개만 있습니다`,
    rowOf(cols),
  ],
  "extra row": (rows: number) => [`격자의 행이 ${rows}개보다 많습니다`, FIX_SIZE],
  cells: (row: number, found: number, cols: number) => [
    `${row + 1}번째 행의 칸이 ${cols}개가 아니라 ${found}개입니다`,
    rowOf(cols),
  ],
  cell: (cell: string, listed: string) => [
    `알 수 없는 칸이 있습니다: ${cell}`,
    listed ? `${listed} 중 하나여야 합니다` : "눈에 보이는 UTF-8 문자여야 합니다",
  ],
  mark: (glyph: string, wanted: number, found?: number) => [
    `격자에 "${glyph}" 칸이 ${found === undefined ? "너무 많습니다" : found ? `${found}개뿐입니다` : "없습니다"}`,
    `${wanted}개 있어야 합니다`,
  ],
  "no end": (role: keyof typeof ENDS, doubt: string) => [
    `${withParticle(ENDS[role], "이")} 없습니다${doubt && ". 격자의 행이 빠졌을 수도 있습니다"}`,
    END_HINT,
  ],
  end: (role: keyof typeof ENDS, row: string, col: string, side: number) => {
    const isOnGrid = [row, col].every((each) => Number(each) >= 0 && Number(each) < side);
    const where = isOnGrid ? "바위 위에" : `${side}×${side} 격자 밖에`;
    return [`${ENDS[role]} ${withParticle(`(${row}, ${col})`, "이")} ${where} 있습니다`, END_HINT];
  },
};

export function inKorean({ code, values: [key, ...values] }: InputError): Complaint {
  const [message, hint] = BY_KEY[key as string]?.(...(values as never[])) ?? BY_CODE[code];
  return { message, hint };
}

/** The values of an error that has its own Korean. */
export function korean(message: string, hint: string): readonly unknown[] {
  return ["korean", message, hint];
}
