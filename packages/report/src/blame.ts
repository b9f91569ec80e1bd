// A line of the source is blamed only where the program's runs show the very slip that it could cause.
import type { Diagnosis } from "@gridwalk/diagnosis";
import type { Runnable, Trial } from "@gridwalk/judge";
import { atLine, type SuspectKind, suspectsIn } from "@gridwalk/languages";
import type { Note, Translated } from "@gridwalk/problem";

interface Blame extends Translated {
  /** `isSlow` is set if any run went over the time limit. */
  agrees(diagnosis: Diagnosis, isSlow: boolean): boolean;
}

/** A search that runs away, or that takes the same time for each state, has another cause. */
const isSlowForNoOtherCause: Blame["agrees"] = ({ fault, evidence }, isSlow) =>
  isSlow && !fault && !evidence.some(({ code }) => code === "growsInStep");

const BLAMES: Readonly<Record<SuspectKind, Blame>> = {
  "shared-rows": {
    en: "every row of this array is the same list, so to set one cell sets its whole column. Make a new list for each row.",
    ko: "이 배열은 모든 행이 같은 리스트라서 한 칸을 바꾸면 그 열 전체가 바뀝니다. 행마다 리스트를 새로 만드세요.",
    agrees: ({ counterexample: { verdict }, fault }) =>
      verdict === "WA" && fault?.id !== "wrong-layout",
  },
  "slow-dequeue": {
    en: "to take the first item of a list moves all the others. Use a deque, or keep an index to the front of the queue.",
    ko: "리스트의 맨 앞을 꺼내면 나머지가 모두 한 칸씩 옮겨집니다. deque를 쓰거나, 큐의 맨 앞을 가리키는 인덱스를 두세요.",
    agrees: isSlowForNoOtherCause,
  },
  "list-search": {
    en: "this test reads the whole list each time. Keep the visited cells in a set, or in an array with an entry for each cell.",
    ko: "이 검사는 매번 리스트 전체를 훑습니다. 방문한 칸은 집합이나, 칸마다 자리가 있는 배열에 기록하세요.",
    agrees: ({ evidence }, isSlow) =>
      isSlow && !evidence.some(({ code }) => code === "growsInStep"),
  },
  "stack-pop": {
    en: "pop() takes the newest item, so this is a stack, and the search goes deep first. Take the oldest item.",
    ko: "pop()은 가장 나중에 넣은 것을 꺼내므로 큐가 아니라 스택이 되고, 깊이 우선 탐색이 됩니다. 가장 먼저 넣은 것을 꺼내세요.",
    agrees: ({ fault }) => fault?.id === "route-shut-out",
  },
  prompt: {
    en: "input() prints this prompt, and the judge reads it as part of the answer. Remove it.",
    ko: "input()이 이 안내 문구를 출력하고, 저지는 그것도 답으로 읽습니다. 문구를 지우세요.",
    agrees: ({ slip, counterexample: { verdict } }) =>
      verdict === "WA" && ["prompt", "extraLines", "linesAreExtra"].includes(slip?.code ?? ""),
  },
  "few-indices": {
    en: "this array has only a row and a column, so it cannot tell two different arrivals at one cell apart.",
    ko: "이 배열에는 행과 열만 있어서 같은 칸에 서로 다르게 도착한 경우를 구별하지 못합니다.",
    agrees: ({ fault }) => fault?.id?.startsWith("seen-ignores-") ?? false,
  },
};

/** Only the first suspect of each kind is told, so that the report stays short. */
export function linesToBlame(
  { text, language }: NonNullable<Runnable["source"]>,
  diagnosis: Diagnosis,
  slowToo?: Trial,
): Note[] {
  const isSlow = [diagnosis.counterexample, slowToo].some((run) => run?.verdict === "TLE");
  const suspects = suspectsIn(text, language);
  return Object.entries(BLAMES).flatMap(([code, { en, ko, agrees }]) => {
    const suspect = suspects.find(({ kind }) => kind === code);
    return suspect && agrees(diagnosis, isSlow)
      ? atLine({ path: "", text }, suspect.line, { code, en, ko })
      : [];
  });
}
