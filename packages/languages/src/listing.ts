import { Failure, type Note, type Source } from "@gridwalk/problem";
import type { Code } from "./code.js";
import { decode } from "./decode.js";
import { bareCode } from "./java-source.js";
import { c, cpp, looksLikeCpp, SOURCE_LANGUAGES, type SourceLanguage } from "./languages.js";

/** A program, as its file holds it. */
export interface Listing {
  readonly code: Code;
  /** The languages to try, in turn. Only the look of a note can leave a doubt, as of C and C++. */
  readonly languages: readonly SourceLanguage[];
  readonly warnings: readonly Note[];
}

const NOTE_ENDINGS = [".txt", ".md", ".markdown"];

/** A learner who hands in one of these has a program, though it needs `--run`. */
const OTHER_ENDINGS = [
  ".kt",
  ".go",
  ".rs",
  ".cs",
  ".swift",
  ".rb",
  ".ts",
  ".php",
  ".pas",
  ".ipynb",
];

type Look = (language: SourceLanguage, text: string) => boolean;

const FENCED = /^([ \t]*)(`{3,}|~{3,})[ \t]*([^\s`]*)[^\n`]*\n([\s\S]*?)(?:^[ \t]*\2|(?![\s\S]))/gm;

/** Whether a file found in a folder is someone's program. Only a note has to be read. */
export function holdsProgram(path: string, read: () => Uint8Array): boolean {
  const ending = endingOf(path).toLowerCase();
  if (!NOTE_ENDINGS.includes(ending)) return !!languageOf(ending) || OTHER_ENDINGS.includes(ending);
  return listingsInNote({ path, text: textOf(read()) }).length > 0;
}

/** Throws a Failure if the file holds no program in a language that we know. */
export function listingOf({ name: path, bytes }: Source): Listing {
  const code = { path, text: textOf(bytes) };
  if (NOTE_ENDINGS.includes(endingOf(path).toLowerCase())) {
    const listing = listingsInNote(code).at(-1);
    if (listing) return listing;
    throw new Failure("usage", {
      en: `found no C, C++, Java, Python or JavaScript program in ${path}`,
      ko: `${path}에서 C, C++, Java, Python, JavaScript 프로그램을 찾지 못했습니다`,
    });
  }
  const language = languageOf(endingOf(path));
  if (!language) {
    const known = [...SOURCE_LANGUAGES.map(({ endings }) => endings[0]), ".txt", ".md"].join(", ");
    const message = `cannot tell the language of ${path}: the endings are ${known}`;
    throw new Failure("usage", {
      en: `${message}; for anything else, use --run`,
      ko: `${path}의 언어를 알 수 없습니다. 확장자는 ${known} 중 하나여야 합니다. 다른 언어는 --run을 쓰세요`,
    });
  }
  if (language.withoutComments(code.text).trim() === "") {
    const isEmpty = code.text.trim() === "";
    const cause = isEmpty ? "is empty" : "is commented out whole, from line 1";
    throw new Failure("cannot-run", {
      en: `${path} ${cause}, so there is no program to run`,
      ko: `${path} 파일이 ${isEmpty ? "비어" : "첫 줄부터 모두 주석으로 되어"} 있어서 실행할 프로그램이 없습니다`,
    });
  }
  if (language !== c || !isOnlyCpp(code.text)) return { code, languages: [language], warnings: [] };
  const misnamed = {
    code: "cpp-as-c",
    en: `the file is written in C++, so it was built as C++.`,
    ko: `이 파일의 코드는 C++이어서 C++로 컴파일했습니다.`,
    advice: {
      en: `Give it the ending .cpp, and choose C++ when you submit it.`,
      ko: `확장자를 .cpp로 바꾸고, 제출할 때 C++를 선택하세요.`,
    },
  };
  return { code, languages: [cpp], warnings: [misnamed] };
}

/** A file that asks for `__cplusplus` is written for both languages. */
function isOnlyCpp(text: string): boolean {
  const bare = bareCode(text);
  return looksLikeCpp(bare) && !bare.includes("__cplusplus");
}

/** As in ".py". A hidden file's name is no ending. */
function endingOf(path: string): string {
  return /(?<=[^/\\])\.[^./\\]*$/.exec(path)?.[0] ?? "";
}

function languageOf(ending: string): SourceLanguage | undefined {
  const withEnding = (wanted: string): SourceLanguage | undefined =>
    SOURCE_LANGUAGES.find(({ endings }) => endings.includes(wanted));
  return withEnding(ending) ?? withEnding(ending.toLowerCase());
}

/** The programs in a note's fenced blocks; or if it has none, the note itself if it is one. */
function listingsInNote({ path, text }: Code): Listing[] {
  const fenced = [...text.matchAll(FENCED)].map(({ 1: indent, 3: tag, 4: body, index }) => ({
    line: text.slice(0, index).split("\n").length + 1,
    tag: tag!.toLowerCase(),
    body: body!.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
  // Main.java.txt names its language.
  const whole = {
    line: 1,
    tag: endingOf(path.slice(0, -endingOf(path).length)).slice(1),
    body: text,
  };
  const blocksThat = (looks: Look): (typeof whole & { languages: SourceLanguage[] })[] =>
    (fenced.length > 0 ? fenced : [whole])
      .map((block) => ({ ...block, languages: languagesOf(block.tag, block.body, looks) }))
      .filter(({ languages }) => languages.length > 0);
  const wholePrograms = blocksThat((language, body) => language.resembles(body));
  // Beside a whole program, a lone function is most often a part of it that the note explains.
  const programs =
    wholePrograms.length > 0
      ? wholePrograms
      : blocksThat(({ solutionHead }, body) => solutionHead?.test(body) ?? false);
  return programs.map(({ line, body, languages }) => ({
    // Blank lines stand for the prose, so that a message gives the note's own line numbers.
    code: { path, text: "\n".repeat(line - 1) + body },
    languages,
    warnings:
      programs.length > 1
        ? [
            {
              code: "several-programs",
              quote: body.split("\n")[0]!.trim(),
              line,
              en: `the note holds ${programs.length} programs.`,
              ko: `이 문서에는 프로그램이 ${programs.length}개 있습니다.`,
              advice: { en: `Only the last was judged.`, ko: `마지막 것만 채점했습니다.` },
            },
          ]
        : [],
  }));
}

/** The look of the text decides, since notes tag C++ as c, or a sample as java. A tag breaks ties. */
function languagesOf(tag: string, text: string, looks: Look): SourceLanguage[] {
  const isTagged = (language: SourceLanguage): number =>
    Number(language.tags.includes(tag) || language.endings.includes(`.${tag}`));
  const likely = SOURCE_LANGUAGES.filter((language) => looks(language, text));
  return likely.sort((a, b) => isTagged(b) - isTagged(a));
}

function textOf(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n");
}
