import { escapeControls, LANGUAGES, type Language, type Translated } from "@gridwalk/problem";

/** `--lang`, or else GRIDWALK_LANG, or else the system's. It serves where the flags fail to parse, too. */
export function chosenLanguage(): Language {
  const args = process.argv.flatMap((arg) => (arg.startsWith("--lang=") ? arg.split("=") : arg));
  const flag = args.findLast((_, index) => args[index - 1] === "--lang");
  const named = (code: string | undefined): Language | undefined =>
    LANGUAGES.find((language) => language === code);
  return (
    named(flag) ??
    named(process.env.GRIDWALK_LANG) ??
    named(Intl.DateTimeFormat().resolvedOptions().locale.split("-")[0]) ??
    "en"
  );
}

/** A line on standard error, in the user's language. */
export function tell(line: Translated): void {
  process.stderr.write(`${escapeControls(line[chosenLanguage()])}\n`);
}
