import { counted, type Translated } from "@gridwalk/problem";

/** A plain program uses at most half of the limit, so it also passes on a slower machine. */
const SPARE = 2;

/** The limit, in whole seconds, for a plain program that needs this long. */
export function limitFor(plainSeconds: number): number {
  return Math.ceil(SPARE * plainSeconds);
}

/** A warning, if the limit is less than the tests call for. */
export function tooShort(seconds: number, needed: number): Translated[] {
  if (seconds >= needed) return [];
  return [
    {
      en: `Warning: a right program in Python or Java may take longer than ${counted(seconds, "second")}. These tests call for ${needed}.`,
      ko: `경고: Python이나 Java로 쓴 맞는 프로그램이 ${seconds}초를 넘길 수 있습니다. 이 테스트에는 ${needed}초가 필요합니다.`,
    },
  ];
}
