// What every build of C and C++ shares, whether the compiler is a process or runs in a browser.
export { default as GETS_HEADER } from "./assets/gets.h?raw";
export { default as EVERY_HEADER } from "./assets/include/bits/stdc++.h?raw";

/** GCC 14 and clang 16 made errors of these warnings. */
const OLD_C = [
  "-Wno-implicit-function-declaration",
  "-Wno-implicit-int",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-mismatch",
];

/** Flags under which each compiler takes, and runs, what older ones did. */
export const LENIENT = {
  c: { gcc: OLD_C, clang: [...OLD_C, "-Wno-error=return-type", "-Wno-unknown-warning-option"] },
  // With these, a function that lacks its `return` still returns, and is still optimised.
  cpp: {
    gcc: ["-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"],
    clang: ["-fno-strict-return", "-Wno-c++11-narrowing"],
  },
};

export const NO_HEADER = /fatal error: '?([^:'\n]+)(?:: No such file|' file not found)/;
export const NO_RETURN =
  /^program\.cpp:(\d+):\d+: warning: (?:no return statement|non-void function does not return a value \[)/m;
export const RETURNS_NOTHING = {
  code: "no-return",
  en: "this function returns no value, though it is not void.",
  ko: "void가 아닌 함수가 값을 반환하지 않습니다.",
  advice: {
    en: "On most judges that makes the program crash or hang.",
    ko: "대부분의 저지에서 런타임 에러나 시간 초과가 납니다.",
  },
};
export const LACKS_HEADER = {
  code: "missing-include",
  en: "An #include is missing: the program builds once every standard header is added.",
  ko: "#include가 빠졌습니다. 표준 헤더를 모두 넣으면 컴파일됩니다.",
};
