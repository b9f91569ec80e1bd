import {
  atLine,
  C_COMMENTS,
  CompileError,
  CPP_CALL,
  cppCaller,
  EVERY_HEADER,
  fileWarnings,
  GETS_HEADER,
  harnessOf,
  LACKS_HEADER,
  LENIENT,
  liveLines,
  missingMain,
  missingPart,
  NO_HEADER,
  NO_RETURN,
  OPENS_FILE,
  RETURNS_NOTHING,
  STANDARDS,
  withoutComments,
} from "@gridwalk/languages";
import { verbatim } from "@gridwalk/problem";
import type { Tree } from "@yowasp/clang";
import script from "../../sandbox/wasm.script.ts?script";
import { REASONS } from "../reasons.js";
import { type Builder, Undecided } from "./built.js";
import { type Clang, type Compilation, loadClang } from "./clang.js";
import { metered } from "./metering.js";
import { forgottenHeader, headersFor, isPlainRefusal, portable } from "./portable.js";
import supportSource from "./support.c?raw";

const STACK_BYTES = 64 * 2 ** 20;

/** WebAssembly lets a bad index or a null pointer pass where a judge might crash, so both are checked. */
const CHECKS = [
  ...[
    "-fsanitize=array-bounds,null",
    "-fsanitize-recover=array-bounds,null",
    "-fsanitize-ignorelist=unchecked",
  ].flatMap((flag) => ["-Xclang", flag]),
  ...["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-Wuninitialized"],
];

const FLAGS = [
  ...[
    "-DONLINE_JUDGE",
    "-D__linux__",
    "-D_GNU_SOURCE",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-fno-exceptions",
    "-fno-finite-loops",
  ],
  ...["-fno-color-diagnostics", "-include", "gets.h", "-I", "include"],
];

const LINKED = [
  ...["support.o", "-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  `-Wl,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES}`,
];

/** With no headers that are there only for old code, a source takes far less time to read. */
const LEAN = [
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-include",
  "stdio.h",
  "-include",
  "stdlib.h",
];

/** Found before libc++'s own, which would only trap. */
const ASSERTION_HANDLER = `#pragma once
extern "C" void gridwalk_misuse(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) gridwalk_misuse(message)
`;

const UNKNOWN_NAME =
  /undeclared|no (member|template|type) named|undefined template|unknown type|incomplete type/;
const UNSET = /^program\.\w+:(\d+):\d+: warning: (variable '\w+' is uninitialized when used here)/m;

let tools: { readonly clang: Clang; readonly support: Tree[string] } | undefined;

export const build: Builder = async ({ code, call, box, onDownload, onProgress }) => {
  if (!tools) {
    const clang = await loadClang(onDownload);
    onProgress({ en: "starting the compiler", ko: "컴파일러 시작 중" });
    const { files } = await clang(["clang", "-c", "support.c"], { "support.c": supportSource });
    tools = { clang, support: files!["support.o"]! };
  }
  const { clang, support } = tools;
  onProgress({ en: "compiling", ko: "컴파일 중" });
  const dialect = code.path.endsWith(".c") ? "c" : "cpp";
  const source = portable(
    call ? `${cppCaller.withoutOwnCalls(code.text)}\n${CPP_CALL}` : code.text,
  );
  const harness = call
    ? harnessOf(cppCaller, call)
        .replace(/\bdup\(/g, "gridwalk_copy(")
        .replace(/\bdup2\(/g, "gridwalk_copy_to(")
    : "";
  const compile = (
    standard: string,
    args: readonly string[],
    headers = headersFor(source),
  ): Promise<Compilation> =>
    clang(
      [
        dialect === "c" ? "clang" : "clang++",
        `-std=${standard}`,
        ...FLAGS,
        ...LENIENT[dialect].clang,
        "-include",
        "call.h",
        code.path,
        ...args,
      ],
      {
        ...{
          [code.path]: source,
          "support.o": support,
          "gets.h": GETS_HEADER,
          "call.h": harness,
          unchecked: "src:/usr/*\n",
        },
        include: { bits: { "stdc++.h": headers }, __assertion_handler: ASSERTION_HANDLER },
      },
    );
  const linking = ["-O2", ...CHECKS, ...LINKED, "-o", "program"];

  const [usual] = STANDARDS[dialect];
  let standard: string = usual;
  let built = await compile(usual, [...linking, ...(dialect === "cpp" ? LEAN : [])]);
  // A slip of the hand is the commonest refusal, so it is settled with one more look.
  if (dialect === "cpp" && isPlainRefusal(built.errors, code.text)) {
    const widest = await compile(
      "gnu++2b",
      ["-fsyntax-only", "-include", "bits/stdc++.h"],
      EVERY_HEADER,
    );
    const firstError = ({ errors }: Compilation): string | undefined =>
      /^.*: error: [^;\n]*/m.exec(errors)?.[0];
    if (firstError(widest) === firstError(built)) throw new CompileError(built.errors);
  }
  const lacksName = (): boolean =>
    !built.files && dialect === "cpp" && UNKNOWN_NAME.test(built.errors);
  if (lacksName()) built = await compile(usual, linking, EVERY_HEADER);
  const { errors } = built;
  const header = NO_HEADER.exec(errors)?.[1];
  if (header) throw missingPart(code, header);
  if (/undefined symbol: (__)?main/.test(errors)) throw missingMain(code);
  if (lacksName()) {
    built = await compile(usual, [...linking, "-include", "bits/stdc++.h"], EVERY_HEADER);
    // A judge's own code brings headers that a function may count on.
    if (built.files && !call)
      throw new Undecided(LACKS_HEADER, ...new CompileError(errors).notesOn(code.path));
  }
  if (!built.files) {
    // Each try takes seconds, so only the likeliest other standard gets one.
    const isOld = /ambiguous|'register'/.test(errors);
    standard = dialect === "c" ? "gnu2x" : isOld ? "gnu++14" : "gnu++2b";
    built = await compile(standard, linking, EVERY_HEADER);
  }
  if (!built.files) {
    const refusal = new CompileError(errors);
    throw isPlainRefusal(errors, code.text)
      ? refusal
      : new Undecided(REASONS.compiler, ...refusal.notesOn(code.path));
  }
  const forgotten = dialect === "cpp" && !call && forgottenHeader(code.text);
  if (forgotten)
    throw new Undecided(atLine(code, forgotten.line, REASONS.header(forgotten.header)));
  const unset = UNSET.exec(built.errors);
  if (unset)
    throw new Undecided(atLine(code, Number(unset[1]), REASONS.undefined(verbatim(unset[2]!))));

  await box.load({ script }, metered(built.files!.program as Uint8Array<ArrayBuffer>));
  const mayOpenFile = OPENS_FILE.c.test(withoutComments(code.text, C_COMMENTS));

  const live = mayOpenFile
    ? liveLines((await compile(standard, ["-E"])).output, code.path, code)
    : [];
  const noReturn = NO_RETURN.exec(built.errors)?.[1];
  return {
    timeMargin: 4,
    quick: true,
    warnings: [
      ...fileWarnings(code, live, OPENS_FILE.c),
      ...(noReturn ? [atLine(code, Number(noReturn), RETURNS_NOTHING)] : []),
    ],
  };
};
