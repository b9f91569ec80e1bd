import type { ChildProcess } from "node:child_process";
import { existsSync, unwatchFile, watchFile } from "node:fs";
import { resolve } from "node:path";
import { escapeControls, Failure, type Language, type Translated } from "@gridwalk/problem";
import { readSource } from "../io/source.js";
import { isProblemPath } from "../problems/file.js";
import { bundledNamed } from "../problems/open.js";
import type { Flags } from "./flags.js";
import { judgeAll } from "./judge-all.js";
import { OutFolder } from "./out.js";
import { isClass } from "./programs.js";
import { announce } from "./progress.js";
import { type Memory, Round, startRound, stopRound } from "./round.js";

const POLL_MILLISECONDS = 100;
/** An editor may save in several steps. A save is over when none has come for so long. */
const QUIET_MILLISECONDS = 150;

const WAITING: Translated = {
  en: "Waiting for the next save. Press Ctrl-C to stop.",
  ko: "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요.",
};

const NO_FOLDER: Translated = {
  en: "The current folder is gone, so nothing can be judged. Make it again, and save.",
  ko: "현재 폴더가 없어져서 채점할 수 없습니다. 폴더를 다시 만든 뒤 저장하세요.",
};

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Judges now, and again after each save, until a signal ends the command. */
export async function judgeOnSave(word: string, sources: string[], flags: Flags): Promise<void> {
  const round = await Round.join();
  // What one round has saved, the next may replace.
  if (round) return judgeAll(word, sources, { ...flags, force: true }, round);

  const names = new Map(filesToWatch(word, sources, flags).map((name) => [resolve(name), name]));
  const rounds = new Rounds(flags.lang);
  let timer: NodeJS.Timeout | undefined;
  const onChange = (path: string, name: string): void => {
    if (existsSync(path)) {
      rounds.restart({
        en: `\n${name} was saved. Judging again.`,
        ko: `\n${name} 파일이 저장되어 다시 채점합니다.`,
      });
    } else {
      rounds.suspend({
        en: `\n${name} is gone, so the last verdict no longer holds. Waiting for it to come back.`,
        ko: `\n${name} 파일이 없어져서 직전 결과는 더 이상 유효하지 않습니다. 파일이 다시 생기기를 기다립니다.`,
      });
    }
  };
  // Polling follows the path. The system's events follow a file or a folder, which may be replaced.
  for (const [path, name] of names) {
    watchFile(path, { interval: POLL_MILLISECONDS }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => onChange(path, escapeControls(name)), QUIET_MILLISECONDS);
    });
  }
  rounds.restart();

  const signal = await new Promise<NodeJS.Signals>((end) => {
    for (const each of SIGNALS) process.once(each, end);
  });
  for (const path of names.keys()) unwatchFile(path);
  clearTimeout(timer);
  await rounds.stop();
  process.kill(process.pid, signal);
}

/** Throws what no save could mend. */
function filesToWatch(word: string, sources: readonly string[], flags: Flags): string[] {
  if (sources.length === 0 || isClass(sources)) {
    throw new Failure("usage", {
      en: "--watch takes one source file",
      ko: "--watch에는 소스 파일 하나만 줄 수 있습니다",
    });
  }
  if (!isProblemPath(word)) bundledNamed(word);
  const names = [sources, isProblemPath(word) ? word : [], flags.input ?? []].flat();
  if (names.includes("-"))
    throw new Failure("usage", {
      en: "--watch needs files, not standard input",
      ko: "--watch에는 표준 입력이 아니라 파일이 필요합니다",
    });
  for (const name of names) readSource(name);
  if (flags.out !== undefined) new OutFolder(flags.out, flags, sources, sources);
  return names;
}

/** One round at a time. Each hands its counterexample to the next. */
class Rounds {
  readonly #language: Language;
  /** By its path, since the folder itself may be deleted and made again. */
  readonly #folder = process.cwd();
  #memory: Memory = {};
  #current: ChildProcess | undefined;
  #steps = Promise.resolve();

  constructor(language: Language) {
    this.#language = language;
  }

  stop(): Promise<void> {
    this.#steps = this.#steps.then(() => {
      const round = this.#current;
      this.#current = undefined;
      return round && stopRound(round);
    });
    return this.#steps;
  }

  suspend(reason: Translated): void {
    this.#steps = this.stop().then(() => announce(reason[this.#language]));
  }

  restart(heading?: Translated): void {
    this.#steps = this.stop().then(() => {
      if (heading) announce(heading[this.#language]);
      if (!existsSync(this.#folder)) return announce(NO_FOLDER[this.#language]);
      const round = startRound(this.#folder, this.#memory, (memory) => {
        this.#memory = memory;
      });
      this.#current = round;
      round.on("exit", (_, signal) => {
        if (this.#current !== round || signal === "SIGINT") return;
        announce(WAITING[this.#language]);
      });
    });
  }
}
