import { type Job, type Outcome, outputMebibytes, WAITING_FACTOR } from "@gridwalk/judge";
import type { Note, Translated } from "@gridwalk/problem";

/** How each language says that it was refused memory. */
export const OUT_OF_MEMORY =
  /instance of 'std::bad_alloc'|type std::bad_alloc|^MemoryError|OutOfMemoryError: (Java heap|GC)|JavaScript heap out of memory/m;

const TOO_DEEP = /RecursionError|StackOverflowError|Maximum call stack size/;

const SIGNAL_CAUSES: Readonly<Record<string, Translated>> = {
  SIGSEGV: {
    en: "a bad index or pointer, or a stack that overflowed",
    ko: "잘못된 인덱스나 포인터, 또는 스택 오버플로",
  },
  SIGBUS: {
    en: "a bad index or pointer, or a stack that overflowed",
    ko: "잘못된 인덱스나 포인터, 또는 스택 오버플로",
  },
  SIGABRT: {
    en: "an uncaught exception, a failed assertion or damaged memory",
    ko: "처리하지 않은 예외, assert 실패 또는 메모리 손상",
  },
  SIGFPE: { en: "a division by zero", ko: "0으로 나누기" },
};

/** Windows has no signals: a crash gives one of these exit codes. */
const WINDOWS_STACK_OVERFLOW = 0xc00000fd;
const WINDOWS_CRASHES = new Map<number | string, Translated>([
  [
    0xc0000005,
    {
      en: "The program crashed with an access violation: a bad index or pointer.",
      ko: "잘못된 인덱스나 포인터로 메모리에 접근해(access violation) 비정상 종료했습니다.",
    },
  ],
  [
    0xc0000094,
    { en: "The program crashed on a division by zero.", ko: "0으로 나누어 비정상 종료했습니다." },
  ],
  [
    0xc0000374,
    {
      en: "The program crashed on damaged memory: a bad index or pointer.",
      ko: "잘못된 인덱스나 포인터로 메모리가 손상되어 비정상 종료했습니다.",
    },
  ],
  [
    0xc0000409,
    {
      en: "The program crashed on an uncaught exception, a failed assertion or damaged memory.",
      ko: "처리하지 않은 예외, assert 실패 또는 메모리 손상으로 비정상 종료했습니다.",
    },
  ],
]);

const LONGEST_EXCEPTION = 300;

/** How a run ended, in sentences; none if it ended well. `finding` is the sanitizers'. */
export function notesOnEnding(
  outcome: Outcome,
  limits: Omit<Job, "input">,
  finding?: Note,
): Note[] {
  const { exceeded, status, stderr, wrongType } = outcome;
  if (exceeded) {
    const notes = {
      time: {
        en: `The program ran for more than ${limits.seconds} s, the time limit.`,
        ko: `실행 시간이 시간 제한 ${limits.seconds}초를 넘었습니다.`,
      },
      waiting: {
        en: `The program had still not ended after ${WAITING_FACTOR * limits.seconds} s on the clock, twice. It may be asleep, or waiting for something.`,
        ko: `두 번 모두 실제 시간으로 ${WAITING_FACTOR * limits.seconds}초가 지나도록 끝나지 않았습니다. sleep 중이거나 무언가를 기다리는 것 같습니다.`,
      },
      memory: {
        en: `The program needed more than ${limits.megabytes} MB, the memory limit.`,
        ko: `메모리를 제한인 ${limits.megabytes} MB보다 많이 썼습니다.`,
      },
      output: {
        en: `The program was stopped after printing ${outputMebibytes(limits)} MiB.`,
        ko: `출력이 ${outputMebibytes(limits)} MiB에 이르러 실행을 중단했습니다.`,
      },
    };
    // Where the clock is the only measure, nothing shows that the program slept.
    const limit = exceeded === "waiting" && outcome.seconds > limits.seconds ? "time" : exceeded;
    return [{ ...notes[limit], code: `${limit}-limit` }];
  }
  if (wrongType) {
    return [
      {
        code: "wrong-type",
        en: `solution returned a value of type ${wrongType}. It must return the answer itself, as a number such as 11.`,
        ko: `solution이 ${wrongType} 타입의 값을 반환했습니다. 답은 11과 같은 숫자 하나로 반환해야 합니다.`,
      },
    ];
  }
  if (status === 0) return [];
  const exception = exceptionIn(stderr);
  const isTooDeep = finding?.code === "too-deep" || TOO_DEEP.test(stderr);
  const ending = { ...endingOf(status, isTooDeep), code: "ending", values: [status] };
  if (!exception) return [ending];
  const { what, line } = exception;
  const thrown = {
    en: `The program threw ${what}${line ? ` (line ${line})` : ""}.`,
    ko: `${line ? `${line}번째 줄에서 ` : ""}예외가 발생했습니다: ${what}.`,
  };
  return [{ ...thrown, code: "exception", values: [what], line }, ending];
}

function endingOf(status: Outcome["status"], isTooDeep: boolean): Translated {
  if (status === WINDOWS_STACK_OVERFLOW || isTooDeep) {
    return {
      en: "The recursion runs too deep. Check that it always ends; if it does, raise its limit or use a queue.",
      ko: "재귀가 너무 깊습니다. 재귀가 항상 끝나는지 확인하고, 끝난다면 재귀 한도를 늘리거나 큐를 쓰세요.",
    };
  }
  const crash = WINDOWS_CRASHES.get(status);
  if (crash) return crash;
  // Only the low byte of an exit code is kept, and on Windows it has no sign.
  if (status === 255 || status === 2 ** 32 - 1)
    return {
      en: `The program ended with exit code ${status}, not 0. A main that returns -1 does that: print the answer, and return 0.`,
      ko: `종료 코드가 0이 아니라 ${status}입니다. main에서 -1을 반환하면 이렇게 됩니다. 답은 출력하고, 0을 반환하세요.`,
    };
  if (typeof status === "number")
    return {
      en: `The program ended with exit code ${status}, not 0.`,
      ko: `종료 코드가 0이 아니라 ${status}입니다.`,
    };
  const cause = SIGNAL_CAUSES[status];
  return {
    en: `The program was ended by ${status}${cause ? `: ${cause.en}` : ""}.`,
    ko: `${status} 시그널로 종료되었습니다${cause ? `: ${cause.ko}` : ""}.`,
  };
}

export interface Exception {
  readonly what: string;
  readonly line: number | undefined;
}

/** The uncaught exception or failed assertion in a program's error output, with its line. */
export function exceptionIn(stderr: string): Exception | undefined {
  const tail = stderr.slice(-(1 << 18)).replaceAll("\r", "");
  const last = (pattern: RegExp): RegExpMatchArray | undefined =>
    [...tail.matchAll(pattern)].at(-1);
  const located = (what: string, line: string | undefined): Exception => ({
    what: what.trim().slice(0, LONGEST_EXCEPTION),
    line: Number(line) || undefined,
  });

  const java = last(/^(?:Exception in thread ".*?"|Caused by:) (.*)/gm);
  if (java) {
    const ownFrame = /^\s+at (?!javax?\.|jdk\.|sun\.).*:(\d+)\)$/m.exec(tail.slice(java.index));
    return located(java[1]!, ownFrame?.[1]);
  }
  const python = last(/^ {2}File "(?!.*[\\/][Ll]ib[\\/]).*", line (\d+).*\n(?: .*\n)*(\w.*)/gm);
  if (python)
    return located(
      python[2]!,
      [...python[0].matchAll(/^ {2}File "(?!.*[\\/][Ll]ib[\\/]).*", line (\d+)/gm)].at(-1)![1],
    );
  const cpp = last(
    /throwing an instance of '(.*)'(?:\n\s+what\(\):\s+(.*))?|exception of type (.*)/g,
  );
  if (cpp) return located(cpp.slice(1).filter(Boolean).join(": "), undefined);
  const assertion = last(/:(\d+): .*(Assertion .* failed)/g);
  if (assertion) return located(assertion[2]!, assertion[1]);
  const other = last(
    /^([\w.]*(?:Error|Exception)\b.*)(?:(?:\n +at .*)*?\n +at .*:(\d+):\d+\)?$)?/gm,
  );
  return other && located(other[1]!, other[2]);
}
