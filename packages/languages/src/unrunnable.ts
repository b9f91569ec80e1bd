import { Failure, InputFailure } from "@gridwalk/problem";
import type { Code } from "./code.js";

/** No verdict: the file is a part of some larger project. */
export function missingMain({ path }: Code): Failure {
  const advice = "name the function that reads the input main, or add one that calls it";
  return new Failure("cannot-run", {
    en: `${path} has no main function: ${advice}`,
    ko: `${path}에 main 함수가 없습니다. 입력을 읽는 함수의 이름을 main으로 바꾸거나, 그 함수를 부르는 main을 추가하세요`,
  });
}

/** No verdict: the program needs `name`, which is not here. It points at the line that asks. */
export function missingPart(code: Code, name: string): Failure {
  const lines = code.text.split("\n");
  const asks = (text: string): boolean =>
    text.includes(name) && /\b(include|import|require)\b/.test(text);
  const index = Math.max(lines.findIndex(asks), 0);
  return new InputFailure(
    { name: code.path, bytes: new TextEncoder().encode(code.text) },
    {
      code: "cannot-run",
      message: `the program needs ${name}, which was not found`,
      hint: "remove this line, or put what it needs into this file",
      ko: {
        message: `프로그램에 필요한 ${name} 파일이나 모듈을 찾지 못했습니다`,
        hint: "이 줄을 지우거나, 필요한 내용을 이 파일에 넣으세요",
      },
      line: index + 1,
      column: Math.max(lines[index]!.indexOf(name), 0) + 1,
    },
  );
}
