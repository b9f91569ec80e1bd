// The site's own words. Those of a problem, a report and the player come from their packages.
import type { Language, Translated } from "@gridwalk/problem";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

const ENGLISH = {
  otherLanguage: "한국어",
  toScheme: { light: "Light mode", dark: "Dark mode" },
  skip: "Skip to the content",
  unsaved:
    "This browser's storage is full or switched off, so your work is not being saved. Use “Save file” before you leave.",
  footer: "Your program runs in this browser, and is sent nowhere.",
  licences: "Licences",
  source: "Source code",

  headline: ["It passes the samples.", "So why is it wrong?"],
  pitch:
    "Paste your program for a shortest-route problem. You get a small input that it fails on, the likely mistake, and the right route, step by step.",
  seeExample: "See a wrong example judged",
  startFirst: "Start with the first problem",
  promises: ["Python, JavaScript, C and C++", "Nothing to install", "No account"],
  problems: "Problems",
  solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
  find: "Find by title or number",
  noneFound: "No problem matches that.",
  noSuchProblem: (name: string) => `There is no problem named “${name}”. Choose one below.`,
  status: { solved: "Solved", tried: "Tried" },
  loading: "Loading…",
  notLoaded: "A part of the site did not load. Check your connection.",
  reload: "Reload",

  allProblems: "All problems",
  after: (judge: string) => `after ${judge}`,
  limits: (seconds: number, megabytes: number) => `${seconds} s, ${megabytes} MB`,
  toEditor: "Go to the editor",
  statement: "Statement",
  inputFormat: "Input",
  examples: "Examples",
  sampleInput: (number: number) => `Sample input ${number}`,
  sampleOutput: (number: number) => `Sample output ${number}`,
  samplePicture: (number: number) => `Sample ${number}, solved`,
  tryIt: "Try it",
  teaches: "What it teaches",
  solutions: "Show the model solutions",
  solutionsNote: "You learn most if you mend your own program first.",

  program: "Program",
  language: "Language",
  placeholder: "Write or paste your program here, or drop a file.",
  keys: "Ctrl+Enter judges. To leave the editor, press Esc and then Tab.",
  judge: "Judge",
  stop: "Stop",
  openFile: "Open file",
  saveFile: "Save file",
  example: "the wrong example",
  loaded: (name: string) => `Loaded ${name}.`,
  undo: "Undo",
  keep: "Keep it",
  noProgramIn: (name: string) => `${name} holds no program in Python, JavaScript, C, C++ or Java.`,
  noJava:
    "Java does not run here: we found no Java for browsers that this site may carry. On your own computer, run:",
  cancel: "Cancel",
  starting: "starting",
  stopped: "Stopped.",
  seconds: (count: number) => `${count} s`,

  report: "Report",
  noVerdict: { undecided: "No verdict", refused: "Not run", failed: "Could not judge" },
  failed:
    "A download or the browser failed, through no fault of your program. Check your connection, and try again. If that does not help, reload the page.",
  doubtfulInput: "The input on which it happened",
  settle: "The gridwalk command settles it, on your own computer. Save the file, and run:",
  terminal: "In a terminal",
  saveAs: (name: string) => `Save ${name}`,
  howToInstall: "How to install the command",
  install: REPOSITORY
    ? "Get Node 20.19 or later, and run:"
    : "Get Node 20.19 or later, and run this in a clone of gridwalk:",
  looksLike: (name: string) => `This looks like ${name}.`,
  switchTo: (name: string) => `Switch to ${name}`,
  isStale: "You have changed the program since this report.",
  mended: "The last counterexample now passes.",
  stillFails: "The last counterexample still fails.",
  line: (number: number) => `Line ${number}`,
  counterexample: "Counterexample",
  next: (title: string) => `Next: ${title}`,
  notChecked: "Not checked: the memory limit, unless it is far exceeded.",
  notCheckedNative: "Only some bad indices and pointers are seen here; the command checks more.",
  scaled: (pace: string) =>
    `This browser is slower than a judge, so ${pace} s here counted as 1 s.`,
  copy: "Copy",
  copied: "Copied",

  ownInput: "Your own input",
  ownInputNote: "Paste any input. See its answer and route, or run your program on it.",
  run: "Run on this input",
  solve: "Show the answer",
  result: "Result",
  sameOutput: "The output is right for this input.",
  player: "Route player",
  runEdited: "Run on this grid",
  editNote: "Change the grid with the tools above, and see what your program says.",
  tooLarge: "This input is too large to draw.",
};

export type Words = typeof ENGLISH;

const WORDS: Translated<Words> = {
  en: ENGLISH,
  ko: {
    otherLanguage: "English",
    toScheme: { light: "밝은 화면", dark: "어두운 화면" },
    skip: "본문으로 건너뛰기",
    unsaved:
      "브라우저의 저장 공간이 가득 찼거나 꺼져 있어서 작성한 내용이 저장되지 않습니다. 나가기 전에 “파일 저장”을 눌러 주세요.",
    footer:
      "코드는 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다. 한국어 문장은 AI 모델이 작성했습니다.",
    licences: "라이선스",
    source: "소스 코드",

    headline: ["예제는 다 맞는데,", "왜 틀렸을까요?"],
    pitch:
      "격자 최단 경로 문제의 코드를 붙여 넣어 보세요. 눈으로 따라갈 수 있는 작은 반례를 찾아, 어떤 실수인지 알려 주고 정답 경로를 한 걸음씩 보여 드립니다.",
    seeExample: "틀린 코드 채점 구경하기",
    startFirst: "첫 문제부터 풀기",
    promises: ["Python, JavaScript, C, C++", "설치 없이", "가입 없이"],
    problems: "문제",
    solvedOf: (solved, all) => `${all}문제 중 ${solved}문제 해결`,
    find: "제목이나 문제 번호로 찾기",
    noneFound: "찾는 문제가 없습니다.",
    noSuchProblem: (name) => `“${name}” 문제는 없습니다. 아래에서 골라 주세요.`,
    status: { solved: "해결", tried: "도전 중" },
    loading: "불러오는 중…",
    notLoaded: "사이트의 일부를 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.",
    reload: "새로 고침",

    allProblems: "문제 목록",
    after: (judge) => `원작: ${judge}`,
    limits: (seconds, megabytes) => `${seconds}초, ${megabytes} MB`,
    toEditor: "코드 작성하러 가기",
    statement: "문제",
    inputFormat: "입력",
    examples: "입출력 예",
    sampleInput: (number) => `예제 입력 ${number}`,
    sampleOutput: (number) => `예제 출력 ${number}`,
    samplePicture: (number) => `그림으로 보는 예제 ${number}`,
    tryIt: "넣어 보기",
    teaches: "배우는 것",
    solutions: "모범 답안 보기",
    solutionsNote: "내 코드를 먼저 고쳐 본 뒤에 보면 더 많이 남습니다.",

    program: "코드",
    language: "언어",
    placeholder: "여기에 코드를 쓰거나 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다.",
    keys: "Ctrl+Enter로 채점합니다. 편집기에서 나가려면 Esc, Tab을 차례로 누르세요.",
    judge: "채점",
    stop: "중지",
    openFile: "파일 열기",
    saveFile: "파일 저장",
    example: "틀린 예제 코드",
    loaded: (name) => `불러왔습니다: ${name}`,
    undo: "되돌리기",
    keep: "이대로 두기",
    noProgramIn: (name) => `${name}에서 Python, JavaScript, C, C++, Java 코드를 찾지 못했습니다.`,
    noJava:
      "이 사이트에 실을 수 있는 브라우저용 Java가 없어서 여기서는 실행되지 않습니다. 내 컴퓨터에서 실행하세요:",
    cancel: "취소",
    starting: "준비 중",
    stopped: "중지했습니다.",
    seconds: (count) => `${count}초`,

    report: "채점 결과",
    noVerdict: {
      undecided: "판정 보류",
      refused: "실행하지 않았습니다",
      failed: "채점하지 못했습니다",
    },
    failed:
      "내려받기에 실패했거나 브라우저에 문제가 생겼습니다. 코드의 잘못은 아닙니다. 인터넷 연결을 확인하고 다시 시도해 주세요. 그래도 안 되면 페이지를 새로 고치세요.",
    doubtfulInput: "문제가 생긴 입력",
    settle:
      "내 컴퓨터에서 gridwalk 명령으로 채점하면 확실히 알 수 있습니다. 파일을 저장한 뒤 실행하세요.",
    terminal: "터미널에서",
    saveAs: (name) => `${name} 저장`,
    howToInstall: "gridwalk 명령 설치 방법",
    install: `Node 20.19 이상을 설치하고 ${REPOSITORY ? "다음을" : "gridwalk 저장소를 클론한 폴더에서"} 실행하세요.`,
    looksLike: (name) => `${name} 코드인 것 같습니다.`,
    switchTo: (name) => `${name} 코드로 채점하기`,
    isStale: "이 결과가 나온 뒤에 코드를 고쳤습니다.",
    mended: "직전 반례는 이제 통과합니다.",
    stillFails: "직전 반례를 아직 통과하지 못합니다.",
    line: (number) => `${number}번째 줄`,
    counterexample: "반례",
    next: (title) => `다음 문제: ${title}`,
    notChecked: "메모리 제한은 크게 넘는 경우가 아니면 검사하지 않습니다.",
    notCheckedNative:
      "잘못된 인덱스와 포인터는 일부만 잡아냅니다. gridwalk 명령은 더 많이 검사합니다.",
    scaled: (pace) => `이 브라우저는 채점 서버보다 느려서 ${pace}초를 1초로 계산했습니다.`,
    copy: "복사",
    copied: "복사됨",

    ownInput: "직접 입력해 보기",
    ownInputNote: "아무 입력이나 넣어 보세요. 정답과 경로를 보거나 내 코드를 실행할 수 있습니다.",
    run: "이 입력으로 실행",
    solve: "정답과 경로 보기",
    result: "실행 결과",
    sameOutput: "이 입력에서는 정답과 같습니다.",
    player: "경로 재생기",
    runEdited: "이 격자로 실행",
    editNote: "위의 도구로 격자를 고친 뒤 내 코드의 답과 비교해 보세요.",
    tooLarge: "입력이 너무 커서 그림으로 보여 드릴 수 없습니다.",
  },
};

export interface Look {
  readonly language: Language;
  readonly scheme: "light" | "dark";
}

export const LookContext = createContext<Look>({ language: "en", scheme: "light" });

export function useLook(): Look & { readonly words: Words } {
  const look = useContext(LookContext);
  return { ...look, words: WORDS[look.language] };
}
