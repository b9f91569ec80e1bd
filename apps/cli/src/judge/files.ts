import { type Assessment, type Diagnosis, explanationOf } from "@gridwalk/diagnosis";
import { drawPage } from "@gridwalk/draw";
import { VERDICT_WORDS } from "@gridwalk/judge";
import { escapeControls, Failure, type Translated } from "@gridwalk/problem";
import picocolors from "picocolors";
import { keptOutput } from "./json.js";
import { asText } from "./report-text.js";
import { REPORT_WORDS } from "./report-words.js";
import { PAGE, type SavedFiles, signed } from "./saved.js";
import { showsSecretTest } from "./secrets.js";
import type { Subject } from "./subject.js";

/** What `--out` saves of a counterexample. `warn` hears why there is no page, if there is none. */
export async function filesOf(
  subject: Subject,
  assessment: Assessment,
  warn: (text: Translated) => void,
): Promise<SavedFiles> {
  const { diagnosis } = assessment;
  if (!diagnosis) return {};
  if (subject.isForStudent && showsSecretTest(subject, diagnosis)) {
    return verdictAlone(subject, assessment);
  }
  const { input, expected, outcome } = diagnosis.counterexample;
  const plain = { colours: picocolors.createColors(false), width: Infinity, whole: true };
  const texts = {
    "input.txt": input,
    "expected.txt": expected,
    "actual.txt": keptOutput(outcome.stdout),
    "stderr.txt": keptOutput(outcome.stderr),
    "report.txt": await asText(subject, assessment, plain),
  };
  const page = await pageOf(subject, diagnosis).catch((error: unknown) => {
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
function verdictAlone({ name, language }: Subject, { verdict }: Assessment): SavedFiles {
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
  diagnosis: Diagnosis,
): Promise<string> {
  const { counterexample, highlighted = [], otherRoute, failingCase } = diagnosis;
  const { mistake, evidence } = explanationOf(diagnosis, language);
  const { verdict, cases, input, expected, outcome } = counterexample;
  const title: Translated = { en: `The report on ${name}`, ko: `${name} 채점 결과` };
  const puzzles = cases.map(({ puzzle }) => puzzle);
  const drawn = { problem, art: await entry?.art?.(), hidesCode: !entry && !!isForStudent };
  return drawPage(drawn, puzzles, title[language], {
    ...{ verdict, verdictWords: VERDICT_WORDS[verdict][language], program: name, language },
    ...{ input, expected, actual: keptOutput(outcome.stdout) },
    ...{ mistake, evidence, highlighted, otherRoute, failingCase },
  });
}
