// Work that needs no program, and that may take long on a large input.
import { entryNamed, problemOf } from "@gridwalk/catalogue";
import { type ColourScheme, drawEmbeddedPage, type ProgramFailure } from "@gridwalk/draw";
import { listingOf } from "@gridwalk/languages";
import { Failure, type Language, type Note, refusalOf } from "@gridwalk/problem";
import { expose } from "comlink";
import { noteOn, THE_INPUT } from "./notes.js";
import type { ProgramLanguage } from "./result.js";

export interface Solved {
  /** Undefined if the input cannot be read. */
  readonly output?: string;
  readonly note?: Note | undefined;
}

const desk = {
  solve(name: string, input: string): Solved {
    const problem = problemOf(entryNamed(name)!);
    try {
      const puzzles = [...problem.read(input)];
      const breach = refusalOf(problem, puzzles, THE_INPUT);
      const canSolve = puzzles.length > 0 && puzzles.every((each) => problem.isLegalForRules(each));
      if (breach && !canSolve) throw breach;
      return {
        output: problem.output(puzzles.map((puzzle) => problem.solve(puzzle))),
        note: breach && noteOn(breach),
      };
    } catch (error) {
      return { note: noteOn(error) };
    }
  },

  /** The player's page, or undefined if the input is too large for it. */
  async player(
    name: string,
    input: string,
    language: Language,
    scheme: ColourScheme,
    failure: ProgramFailure | undefined,
  ): Promise<string | undefined> {
    const entry = entryNamed(name)!;
    const subject = { problem: problemOf(entry), art: await entry.art?.(), language };
    try {
      return drawEmbeddedPage(subject, subject.problem.read(input), { scheme, failure });
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  },

  /** The program in a file, in any encoding, or in a note. */
  async read(file: File): Promise<{ language: ProgramLanguage; text: string } | undefined> {
    try {
      const { code, languages } = listingOf({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      });
      return { language: languages[0]!.name, text: code.text };
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  },
};

export type Desk = typeof desk;

expose(desk);
