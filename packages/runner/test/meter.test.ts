import { expect, test } from "vitest";
import { Meter } from "../src/process/meter.js";
import { secondsIn } from "../src/process/shell.js";

const reading = (more) => ({
  seconds: 0,
  megabytes: 1,
  stackMegabytes: 0,
  isBusy: () => true,
  ...more,
});

/** What stops a run that gives this reading every tenth of a second, for so many seconds. */
function after(seconds, each) {
  const meter = new Meter({ seconds: 1, megabytes: 64 });
  return Array.from({ length: seconds * 10 }, () => meter.add(each, 0.1)).at(-1);
}

test("a program that waits for a core is never stopped", () => {
  expect(after(100, reading({ seconds: 0.9 }))).toBeUndefined();
});

test("processor time and memory stop a run at their limits", () => {
  expect(after(1, reading({ seconds: 1.01 }))).toBe("time");
  expect(after(1, reading({ megabytes: 65 }))).toBe("memory");
});

test("a deep stack is left to overflow", () => {
  expect(after(1, reading({ megabytes: 200, stackMegabytes: 190 }))).toBeUndefined();
});

test("sleep is stopped by the clock", () => {
  const asleep = reading({ isBusy: () => false });
  expect([after(1.5, asleep), after(2.5, asleep)]).toEqual([undefined, "waiting"]);
});

test("a program that gives no reading is stopped by the clock, with time to start", () => {
  expect([after(2.5, undefined), after(3.5, undefined)]).toEqual([undefined, "waiting"]);
});

test("a long gap in our own readings is not the program's sleep", () => {
  expect(new Meter({ seconds: 1, megabytes: 64 }).add(undefined, 60)).toBeUndefined();
});

test.each([
  ["0m0.000000s 0m0.010000s\n1m1.250000s 0m0.250000s\n", 61.5],
  ["0m0,001s 0m0,002s\n0m0,500s 0m0,250s\n", 0.75],
  ["", undefined],
])("the shell's times %j are read", (times, seconds) => {
  expect(secondsIn(times)).toBe(seconds);
});
