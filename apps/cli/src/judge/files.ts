import { drawPage } from "@gridwalk/draw";
import { VERDICT_WORDS } from "@gridwalk/judge";
import { escapeControls, Failure, type Translated } from "@gridwalk/problem";
import { type Counterexample, pageFailureOf, REPORT_WORDS, type Report } from "@gridwalk/report";
import picocolors from "picocolors";
import { asText } from "./report-text.js";
import { PAGE, type SavedFiles, signed } from "./saved.js";
import { showsSecretTest } from "./secrets.js";
import type { Subject } from "./subject.js";

/** What `--out` saves of a counterexample. `warn` hears why there is no page, if there is none. */
export async function filesOf(
  subject: Subject,
  report: Report,
  warn: (text: Translated) => void,
): Promise<SavedFiles> {
  const { counterexample } = report;
  if (!counterexample) return {};
  if (subject.isForStudent && showsSecretTest(subject, counterexample))
    return verdictAlone(subject, report);
  const { input, expected, actual, errors } = counterexample;
  const plain = { colours: picocolors.createColors(false), width: Infinity, whole: true };
  const texts = {
    "input.txt": input,
    "expected.txt": expected,
    "actual.txt": actual,
    "stderr.txt": errors,
    "report.txt": await asText(subject, report, plain),
  };
  const page = await pageOf(subject, report, counterexample).catch((error: unknown) => {
    // A grid too large to draw must not cost the user the verdict, or the other files.
    if (!(error instanceof Failure)) throw error;
    warn({
      en: `${PAGE} has no player: ${error.message}`,
      ko: `${PAGE}에는 플레이어가 없습니다: ${error.message}`,
    });
    return NO_PLAYER[subject.language];
  });
  return { ...texts, [PAGE]: signed(page, texts) };
}

/** The outputs, the evidence and even an exception's message could give a secret test away. */
function verdictAlone({ name, language }: Subject, { verdict }: Report): SavedFiles {
  const head = `${verdict}  ${escapeControls(name)}: ${VERDICT_WORDS[verdict][language]}`;
  const texts = { "report.txt": `${head}\n  ${REPORT_WORDS[language].secretTest}\n` };
  return { ...texts, [PAGE]: signed(NO_PLAYER[language], texts) };
}

const NO_PLAYER: Translated = {
  en: `<!doctype html>
<html lang="en">
<title>No player</title>
<p>This input cannot be shown in the player. See <a href="report.txt">report.txt</a>.</p>
</html>
`,
  ko: `<!doctype html>
<html lang="ko">
<meta charset="utf-8">
<title>플레이어 없음</title>
<p>이 입력은 플레이어로 보여 줄 수 없습니다. <a href="report.txt">report.txt</a>를 보세요.</p>
</html>
`,
};

async function pageOf(
  { problem, entry, name, language, isForStudent }: Subject,
  report: Report,
  counterexample: Counterexample,
): Promise<string> {
  const title: Translated = { en: `The report on ${name}`, ko: `${name} 채점 결과` };
  const puzzles = counterexample.cases.map(({ puzzle }) => puzzle);
  const drawn = {
    problem,
    language,
    art: await entry?.art?.(),
    hidesCode: !entry && !!isForStudent,
  };
  return drawPage(drawn, puzzles, title[language], pageFailureOf(report, counterexample, language));
}
